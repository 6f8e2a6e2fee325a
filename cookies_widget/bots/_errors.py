"""What a student sees when their bot goes wrong."""

import traceback
from pathlib import Path

_OURS = str(Path(__file__).parents[1])


class BotError(RuntimeError):
    """A bot raised an exception or made an illegal move."""

    seat: int
    task: str  # what it had to do: unlike the whole message, this shows no card

    def _render_traceback_(self) -> list[str]:
        """IPython shows these lines in place of a traceback through the engine."""
        cause = self.__cause__
        return [*own_mistake(cause), "", f"BotError: {self}"] if cause else [f"BotError: {self}"]


def own_mistake(error: BaseException) -> list[str]:
    """The error, and then the lines of the student's own code that led to it."""
    lines = [f"{type(error).__name__}: {error}"]
    frames = traceback.extract_tb(error.__traceback__)
    for frame in [frame for frame in frames if not frame.filename.startswith(_OURS)][-5:]:
        lines.append(f"  in {frame.name}, line {frame.lineno}: {frame.line}".removesuffix(": "))
    return lines
