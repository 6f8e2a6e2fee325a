"""The notebooks that come with the package."""

from pathlib import Path

PLAY = "00_play.ipynb"


def source_folder() -> Path:
    """Where the originals are: inside an installed package, or beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    for folder in (package / "_notebooks", package.parent / "notebooks"):
        if (folder / PLAY).is_file():
            return folder
    raise FileNotFoundError(f"The notebooks are missing from {package}. Install the package again.")


def find(lesson: str) -> str:
    """The file name of the notebook that `lesson` means: "2", "two_dice" or "02_two_dice.ipynb"."""
    names = sorted(path.stem for path in source_folder().glob("*.ipynb"))
    wanted = Path(lesson.strip()).name.lower().removesuffix(".ipynb")
    for name in names:
        number, _, title = name.partition("_")
        if wanted == name or (number.isdigit() and wanted in (number, str(int(number)), title)):
            return f"{name}.ipynb"
    raise ValueError(f"There is no lesson {lesson!r}. Choose a number or name: {', '.join(names)}.")
