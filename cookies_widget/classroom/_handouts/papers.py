"""Which worksheets there are: one for each lesson, and for each of a teacher's own notebooks."""

import os
import warnings
from pathlib import Path

from ..._lessons.notebook_questions import notebooks_in
from ..._lessons.own import made_here
from ..._lessons.questions import of_lesson
from .worksheets import LESSONS, Paper


def papers_for(source: str | os.PathLike[str] | None) -> dict[str, Paper]:
    """By the name that follows "worksheet-". A question that cannot be read gets a warning."""
    papers = {
        str(number): Paper(f"Lesson {number}", lesson.title, of_lesson(number), number)
        for number, lesson in LESSONS.items()
    }
    notebooks = notebooks_in("." if source is None else source)
    for notebook in sorted(notebooks, key=lambda notebook: notebook.name):
        for problem in notebook.problems:
            warnings.warn(f"Left off the handouts. {problem}", stacklevel=3)
        if not notebook.own:
            continue
        name, ours = Path(notebook.name).stem, {q.lesson for q in notebook.asked if q.lesson}
        lesson = ours.pop() if len(ours) == 1 else 0
        kept = sum(bool(question.lesson) for question in notebook.asked)
        if lesson and 2 * kept >= len(of_lesson(lesson)):  # it is that lesson, edited
            paper = papers[str(lesson)]._replace(questions=notebook.asked)
            unedited = papers[str(lesson)].questions == of_lesson(lesson)
            in_place = unedited and name.startswith(f"0{lesson}_")
            papers[str(lesson) if in_place else _free(name, papers)] = paper
        else:
            papers[_free(name, papers)] = Paper("Worksheet", notebook.title, notebook.asked)
    if source is not None and not any(notebook.own for notebook in notebooks):
        raise ValueError(
            f"{source} has no questions of your own. Save the notebook, and try again."
        )
    printed = {question.key for paper in papers.values() for question in paper.questions}
    if source is None and (rest := [q for q in made_here() if q.key not in printed]):
        papers[_free("more", papers)] = Paper("Worksheet", "More questions", rest)
    return papers


def _free(name: str, papers: dict[str, Paper]) -> str:
    return _free(f"{name}-own", papers) if name in papers else name
