"""Whole sentences with named blanks. Each folder keeps its own in a `words` module.

A sentence is filled in when it is shown, and never stored or glued to another's part, since the
same table or class is described to each person in turn. frontend/shared/sentences.ts is the page's.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sentence:
    """`ROLLS = Sentence("{name} rolls.")`, and then `ROLLS(name="Blue")`."""

    text: str

    def __call__(self, **blanks: object) -> str:
        return self.text.format(**blanks)


@dataclass(frozen=True)
class Plural:
    """`CARDS = Plural("{count} card", "{count} cards")`, and then `CARDS(3)`."""

    one: str
    many: str

    def __call__(self, count: int, **blanks: object) -> str:
        return (self.one if count == 1 else self.many).format(count=f"{count:,}", **blanks)
