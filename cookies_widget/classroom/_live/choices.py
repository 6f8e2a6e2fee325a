"""The lessons that a teacher can start from here, and the classes that she can carry on."""

from contextlib import suppress
from pathlib import Path

from ..._hosts.room.activity import Message
from ..._lessons.lesson import find_lesson, lessons_in
from ..._support import shipped
from . import record


def lessons_here() -> list[Message]:
    """The built-in lessons, or her copies of them, and her own notebooks that ask a question."""
    notebooks = [*lessons_in(shipped.source_folder()).lessons, *lessons_in(Path()).lessons]
    titles = {each.path.name: each.title for each in notebooks if each.questions}
    return [
        {"file": name, "title": titles[name], "kept": _kept(name)}
        for name in sorted(titles, key=lambda name: (not name[:2].isdecimal(), name))
    ]


def _kept(notebook: str) -> list[Message]:
    usual, found = record.folder_for(find_lesson(notebook), ""), []
    for folder in usual.parent.glob(f"{usual.name}*"):
        stem, _, class_code = folder.name.partition(".")
        if stem == usual.name and class_code == class_code.upper() and " " not in class_code:
            with suppress(OSError, ValueError):
                if seats := len(record.read(folder).seats):
                    used = max(file.stat().st_mtime for file in folder.iterdir())
                    found.append({"classCode": class_code, "seats": seats, "used": used})
    return found
