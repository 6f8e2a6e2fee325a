"""Brings classes from version 1, where each lesson of a class had a folder of its own."""

import json
import shutil
import time
from contextlib import suppress
from pathlib import Path

from ..._engine.game import Game
from ..._lessons.lesson import find_lesson
from ..._lessons.own import question_from
from ..._panel import Json
from ..._store import lock
from ..._store.saving import UNREADABLE
from ..._table.kept import KeptMatch
from ..._table.match import Match
from ..._table.settings import Settings
from . import folders
from .records import ClassRecord, LessonRecord
from .school_class import SchoolClass
from .teacher_messages import Quote

_FORMAT = "cookies-widget live class"
_CUT_SHORT_SECONDS = 3600  # version 1 did not note whether a class was ended


def migrate() -> None:
    """Each is copied, and then renamed. One that was set aside, or is running, is left alone."""
    old = [file.parent for file in folders.home().glob("*/class.json")]
    for folder in sorted(old, key=_last_used):
        if folder.suffix != ".class" and " until " not in folder.name:
            with suppress(OSError, *UNREADABLE):
                release = lock(folder)
                try:
                    _migrate(folder)
                    folders.set_aside(folder)
                finally:
                    release()


def _last_used(folder: Path) -> float:
    return max(file.stat().st_mtime for file in folder.iterdir())


def _migrate(folder: Path) -> None:
    old = json.loads((folder / "class.json").read_bytes())
    if (old["format"], old["version"]) != (_FORMAT, 1):
        raise ValueError(folder)
    stem, _, code = folder.name.partition(".")
    used = _last_used(folder)
    fresh = ClassRecord(code=code, begun=used)
    kept = (f for f, each in folders.kept_classes().items() if code and each.code == code)
    school = SchoolClass(next(kept, folders.folder_for(fresh)), fresh)
    try:
        record = school.record
        record.address = {name: old[name] for name in ("secret", "key", "port", "network")}  # type: ignore[assignment]
        record.used, record.ended = used, time.time() - used > _CUT_SHORT_SECONDS
        record.locked, record.current, record.named = old["locked"], stem, stem
        _copy_lesson(school, folder, stem, old)
    finally:
        school.close()


def _keep_game(saved: Path, target: Path) -> None:
    """The rolls are in the students' work, so a game that cannot be read costs only its deal."""
    with suppress(OSError, ValueError):
        match, kept = Match(Game.load(saved), Settings()), KeptMatch(target.with_suffix(".table"))
        match.opened, match.history.fresh_seed = False, True
        kept.take_over()
        kept.store(match, {})


def _copy_lesson(school: SchoolClass, folder: Path, stem: str, old: Json) -> None:
    taught, names = school.taught(stem), {}
    for name, (number, token, in_notebook) in old["seats"].items():
        if seat := school.roster.adopt(name, number):
            names[name] = seat.name
            if in_notebook:
                seat.notebook = token.replace("-", "/")
            else:
                seat.token, seat.sitting = token, True
            if (work := folder / f"{name}.jsonl").exists():
                shutil.copyfile(work, taught.folder / f"{seat.name}.jsonl")
            for game in folder.glob(f"{name}.*.json"):
                _keep_game(game, taught.folder / game.name.replace(name, seat.name))
    for game in (folder / f"{name}.json" for name in old["tables"]):
        _keep_game(game, taught.folder / game.name)
    if (folder / "board").is_dir():
        shutil.copytree(folder / "board", taught.folder / "board", dirs_exist_ok=True)
    quote = old["quote"]
    taught.replace(
        LessonRecord(
            id=stem,
            title=stem,
            notebook=stem,
            came=list(names.values()),
            asked=old["asked"],
            asking=question_from(**old["asked"][-1]).number if old["asking"] else None,
            **{name: old[name] for name in ("paused", "hold", "table_size", "show")},
            tables={name: list(map(names.get, seats)) for name, seats in old["tables"].items()},
            quote=Quote(prompt=quote[0], text=quote[1]) if quote else None,
        )
    )
    with suppress(OSError, ValueError):  # its notebook has gone
        lesson = find_lesson(stem)
        taught.describes(lesson, {})
        taught.set_questions(lesson.questions)
    taught.save()
