"""A person's own copies of the notebooks that come with the package."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .._lessons.translating import TRANSLATED, translate
from .._store.files import write_atomically
from .._support.shipped import PLAY as PLAY
from .._support.shipped import find as find
from .._support.shipped import source_folder as source_folder
from .._text.language import ENGLISH, languages, speaking

# A copy carries a digest of itself, which tells a later release that nobody has touched it.
_STAMP = "cookies_widget_copy_v1"

Notebook = dict[str, Any]


def without_outputs(content: bytes) -> Notebook:
    """A notebook as if it had never run. Saved outputs give answers away, and cannot be played."""
    notebook: Notebook = json.loads(content)
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
            cell["metadata"].pop("execution", None)
    return notebook


def to_bytes(notebook: Notebook) -> bytes:
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


@dataclass
class Copied:
    """What `copy_to` did, by file name."""

    written: list[str] = field(default_factory=list)
    kept: list[str] = field(default_factory=list)

    def summary(self, folder: Path) -> str:
        lines = [f"Your notebooks are in {folder.resolve()}"]
        if self.written:
            lines.append(f"Copied: {', '.join(self.written)}")
        if self.kept:
            lines.append(f"Kept as you left them: {', '.join(self.kept)}")
            lines.append("For a fresh copy of one, rename or delete yours and run this again.")
        return "\n".join(lines)


def copy_to(folder: Path, language: str = ENGLISH) -> Copied:
    """Copy what `folder` lacks, and update the copies that nobody has touched."""
    source = source_folder()
    copied = Copied()
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (FileExistsError, NotADirectoryError) as error:
        raise NotADirectoryError(f"Cannot use {folder} as a folder: a file is there.") from error
    except OSError as error:
        raise type(error)(f"Cannot make the folder {folder}: {error.strerror}.") from error
    for original in sorted(source.rglob("*")):
        name = original.relative_to(source)
        if original.is_dir() or any(
            part.startswith((".", "__")) or part in languages() for part in name.parts
        ):
            continue
        fresh = original.read_bytes()
        if original.suffix == ".ipynb":
            notebook = without_outputs(fresh)
            if language != ENGLISH and name.match(TRANSLATED):
                with speaking(language):
                    translate(notebook)
            fresh = _stamped(notebook)
        target = folder / name
        if target.is_symlink() or target.exists():
            present = _read(target)
            if present == fresh:
                continue
            if target.is_symlink() or not _untouched(present):
                copied.kept.append(name.as_posix())
                continue
        target.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(target, fresh)
        copied.written.append(name.as_posix())
    return copied


def _stamped(notebook: Notebook) -> bytes:
    notebook["metadata"].pop(_STAMP, None)
    notebook["metadata"][_STAMP] = hashlib.sha256(to_bytes(notebook)).hexdigest()
    return to_bytes(notebook)


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""


def _untouched(content: bytes) -> bool:
    """Whether this is, byte for byte, a copy that some release wrote."""
    try:
        return _stamped(json.loads(content)) == content
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        return False  # whatever it is, it is the user's
