"""The lessons that a teacher can start from here, and the classes that she can carry on."""

from contextlib import suppress
from pathlib import Path

from ..._hosts.room.activity import Message
from ..._lessons.notebook_questions import notebooks_in
from ..._support import shipped
from . import record


def lessons_here() -> list[Message]:
    """The built-in lessons, or her copies of them, and her own notebooks that ask a question."""
    notebooks = [*notebooks_in(shipped.source_folder()), *notebooks_in(Path())]
    titles = {notebook.name: notebook.title for notebook in notebooks if notebook.asked}
    return [
        {"file": name, "title": titles[name].replace("*", ""), "kept": _kept(name)}
        for name in sorted(titles, key=lambda name: (not name[:2].isdecimal(), name))
    ]


def _kept(notebook: str) -> list[Message]:
    usual, found = record.folder_for(Path(notebook), ""), []
    for folder in usual.parent.glob(f"{usual.name}*"):
        stem, _, class_code = folder.name.partition(".")
        if stem == usual.name and class_code == class_code.upper() and " " not in class_code:
            with suppress(OSError, ValueError):
                if seats := len(record.read(folder).seats):
                    used = max(file.stat().st_mtime for file in folder.iterdir())
                    found.append({"classCode": class_code, "seats": seats, "used": used})
    return found
