"""Where classes are kept, and which of them a start goes on with."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..._store import SmallFile, lock
from .records import VERSION, ClassRecord, LessonRecord

HOME = ".cookies-live"
ALONE = "alone"  # no class has this code, since those are in capitals


def home() -> Path:
    return Path(HOME).absolute()


def folder_for(record: ClassRecord) -> Path:
    return home() / f"{record.code or f'unnamed-{record.id}'}.class"


def class_file(folder: Path, on_trouble: Callable[[], None] | None = None) -> SmallFile:
    return SmallFile(folder / "class.json", VERSION, on_trouble)


def lesson_file(folder: Path, on_trouble: Callable[[], None] | None = None) -> SmallFile:
    return SmallFile(folder / "lesson.json", VERSION, on_trouble)


def read_class(folder: Path, file: SmallFile) -> ClassRecord:
    """Whatever class.json has lost is made up from the folder's name and its lessons."""
    record = file.read(ClassRecord.from_json)
    if file.newer:
        raise ValueError(f"{folder} is from a newer cookies-widget. Upgrade to carry it on.")
    if record is None:
        unnamed, _, name = folder.stem.rpartition("-")
        record = ClassRecord(id=name) if unnamed else ClassRecord(code=name)
    others = [each for each in folder.glob("*/") if each.name not in record.lessons.values()]
    for each in sorted(filter(Path.is_dir, others), key=lambda each: each.stat().st_mtime):
        lesson = lesson_file(each).read(LessonRecord.from_json)
        record.current = lesson.id if lesson else each.name
        record.lessons[record.current] = each.name
    return record


def folders() -> list[Path]:
    return sorted(filter(Path.is_dir, home().glob("*.class")))


def kept_classes() -> dict[Path, ClassRecord]:
    """The one that was used last comes first. One from a newer release is left out."""
    found = {}
    for folder in folders():
        with suppress(OSError, ValueError):
            found[folder] = read_class(folder, class_file(folder))
    return dict(sorted(found.items(), key=lambda pair: -pair[1].used))


def hold(folder: Path) -> Callable[[], None]:
    """Keep other processes from serving this class, until the returned function is called."""
    try:
        folder.parent.mkdir(mode=0o700, exist_ok=True)  # it holds the teacher's key
        return lock(folder)
    except TimeoutError:
        raise ValueError(
            "This class is running in another notebook or window. Close it there first."
        ) from None
    except OSError as error:
        where = folder.parent
        raise type(error)(f"A class cannot be kept in {where}: {error.strerror}.") from error


def set_aside(folder: Path) -> None:
    """Its files stay as they are, under a name that no start looks for."""
    stem = f"{folder} until {time.strftime('%Y-%m-%d')}"
    names = (Path(f"{stem} ({number})") for number in count(1))
    folder.rename(next(name for name in names if not name.exists()))
