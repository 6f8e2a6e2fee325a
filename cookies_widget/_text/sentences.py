"""Whole sentences with named blanks. Each folder keeps its own in a `words` module.

A sentence is filled in when it is shown, and never stored or glued to another's part, since the
same table or class is described to each person in turn. frontend/shared/sentences.ts is the page's.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from .language import catalog, language, number_signs, translated


@dataclass(frozen=True)
class Sentence:
    """`ROLLS = Sentence("{name} rolls.")`, and then `ROLLS(name="Blue")`."""

    text: str

    def __call__(self, **blanks: object) -> str:
        return said(self.text, **blanks)


@dataclass(frozen=True)
class Plural:
    """`CARDS = Plural("{count} card", "{count} cards")`, and then `CARDS(3)`."""

    one: str
    many: str

    def __call__(self, count: int, **blanks: object) -> str:
        text = catalog(language()).ngettext(self.one, self.many, count)
        return text.format(count=f"{count:,}".translate(number_signs(language())), **blanks)


def said(text: str, /, **blanks: object) -> str:
    """A sentence in the midst of other prose, as in a handout or a question's reasoning."""
    return translated(text).format(**blanks)


_AND = Sentence("{first} and {last}")


def joined(items: Iterable[str], link: Sentence = _AND) -> str:
    """'a, b and c'."""
    *most, last = list(items) or [""]
    return link(first=", ".join(most), last=last) if most else last
