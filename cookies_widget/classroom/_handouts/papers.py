"""Which worksheets there are: one for each lesson, and for each of a teacher's own notebooks."""

import os
import warnings

from ..._lessons.lesson import Lesson, built_in, lessons_in
from ..._work import current_work
from .worksheets import Paper


def papers_for(source: str | os.PathLike[str] | None) -> dict[str, Paper]:
    """By the name that follows "worksheet-". A question that cannot be read gets a warning."""
    papers = {str(number): _paper(lesson) for number, lesson in built_in().items()}
    found = lessons_in("." if source is None else source)
    for problem in found.problems:
        warnings.warn(f"Left off the handouts. {problem}", stacklevel=3)
    for lesson in sorted(found.lessons, key=lambda lesson: lesson.path.name):
        if lesson.own:
            in_place = lesson.number and lesson.id == built_in()[lesson.number].id
            name = str(lesson.number) if in_place else _free(lesson.path.stem, papers)
            papers[name] = _paper(lesson)
    if source is not None and not found.questions:
        raise ValueError(
            f"{source} has no questions of your own. Save the notebook, and try again."
        )
    printed = {question.key for paper in papers.values() for question in paper.questions}
    shown_here = current_work().asked.values()
    if source is None and (rest := [q for q in shown_here if q.key not in printed]):
        papers[_free("more", papers)] = Paper("Worksheet", "More questions", rest)
    return papers


def _paper(lesson: Lesson) -> Paper:
    kind = f"Lesson {lesson.number}" if lesson.number else "Worksheet"
    title = lesson.title.removeprefix(f"{kind}: ")
    return Paper(kind, title, lesson.questions, lesson.number or 0, bool(lesson.pools))


def _free(name: str, papers: dict[str, Paper]) -> str:
    return _free(f"{name}-own", papers) if name in papers else name
