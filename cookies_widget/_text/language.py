"""The languages that we have, and the one that is being spoken now.

Each has a folder in languages/. docs/contributing.md says how to correct one or add one.
"""

import gettext
import tomllib
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from .._support.checks import listed, shown
from .._support.scope import Scope

FOLDER = Path(__file__).with_name("languages")
ENGLISH = "en"

_spoken = Scope[str]()
_usual = ENGLISH


@cache
def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.parent.name for path in FOLDER.glob("*/messages.mo")))


def as_language(code: object) -> str:
    """None stands for the one that is spoken now."""
    if code is None:
        return language()
    if code not in languages():
        raise ValueError(
            f"The language can be {listed(map(repr, languages()))}, not {shown(code)}."
        )
    return str(code)


def set_language(code: str) -> None:
    """Choose the language of the tables and labs that are made from now on: "en" or "es"."""
    global _usual
    _usual = as_language(code)


def language() -> str:
    return _spoken.get() or _usual


def speaking(code: str) -> AbstractContextManager[str]:
    return _spoken.holding(code)


@cache
def catalog(code: str) -> gettext.NullTranslations:
    if code == ENGLISH:
        return gettext.NullTranslations()
    with (FOLDER / code / "messages.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


def translated(text: str) -> str:
    """Text that the catalog does not have comes back as it is."""
    return text and catalog(language()).gettext(text)


def in_every_language(text: str) -> list[str]:
    return [catalog(code).gettext(text) for code in languages()]


@cache
def number_signs(code: str) -> dict[int, str]:
    """For `str.translate`, from the signs of an English number."""
    written = tomllib.loads((FOLDER / code / "numbers.toml").read_text("utf-8"))["written"]
    return {
        ord("."): written["point"],
        ord(","): written["thousands"],
        ord("%"): written["percent"],
    }
