"""An answer as a row of tokens. Every word and sign becomes one, so that none can be dropped.

A token's kind is one character, so that a pattern can match a whole answer's shape:

    N digits   W a number's word   M hundred, thousand   P third, sixth   Q the second of 32nd
    a article  & and   . point   - minus   % percent   / over   i in, out of   : odds
    r repeating   … three dots   h fifty-fifty   o or   f filler   u unit
    $ money   + arithmetic   ? anything else
"""

import re
import tomllib
import unicodedata
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ..._text.language import FOLDER

_KINDS = {"article": "a", "and": "&", "or": "o", "point": ".", "minus": "-", "percent": "%"}
_KINDS |= {"over": "/", "out_of": "i", "odds": ":", "repeating": "r", "even": "h"}
_KINDS |= {"fillers": "f", "units": "u"}
_VALUED = {"numbers": "W", "scales": "M", "parts": "P", "after_tens": "Q"}
_SIGNS = {"-": "-", "%": "%", "/": "/", "÷": "/", ":": ":", "…": "…", "~": "f"}
_SIGNS |= dict.fromkeys("$€£", "$") | dict.fromkeys("+*×·^!()", "+")
_WORD = r"[^\W\d_]+(?:'[^\W\d_]+)?"
_DIGITS = r"\d*[.,]\d*\(\d+\)|(?:\d+(?:[.,]\d+)*|[.,]\d+)(?:e[-+]?\d{1,2}(?!\d))?"
_ABOVE = "[\u0302\u0304\u0305\u0307\u0311]"  # a bar, a dot or an arc over repeating digits
_SMALL = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻", "0123456789-")


class Token(NamedTuple):
    kind: str
    text: str
    value: int = 0


class Vocabulary(NamedTuple):
    phrases: dict[str, Token]
    never_units: frozenset[str]


@cache
def vocabularies() -> tuple[Vocabulary, ...]:
    files = sorted(FOLDER.glob("*/numbers.toml"))
    return tuple(_vocabulary(path.read_text(encoding="utf-8")) for path in files)


def _vocabulary(source: str) -> Vocabulary:
    def split(phrases: str) -> list[str]:
        return [tidy(phrase) for phrase in phrases.split(",")]

    data = tomllib.loads(source)
    tokens = [Token(kind, text) for name, kind in _KINDS.items() for text in split(data[name])]
    for name, kind in _VALUED.items():
        tokens += [Token(kind, t, int(n)) for n, texts in data[name].items() for t in split(texts)]
    parts = [
        Token("P", token.text + ending, token.value)
        for token in tokens
        for ending in split(data["part_endings"])
        if token.kind in "WM" and token.value > 2
    ]
    phrases = {token.text: token for token in parts + tokens}
    return Vocabulary(phrases, frozenset(split(data["never_units"])))


def tidy(text: str) -> str:
    """One spelling for each sign and word."""
    # Unicode's own folding would turn 33⅓ into 331/3, and 2³ into 23.
    text = re.sub(r"(?=[¼-¾⅐-⅞])", " ", text)
    text = re.sub("[⁰¹²³⁴-⁹⁻]+", lambda small: "^" + small[0].translate(_SMALL), text)
    text = re.sub(rf"\d{_ABOVE}(?:\d*\d{_ABOVE})*", lambda run: f"({run[0]})", text)
    text = unicodedata.normalize("NFKD", text.replace("≠", "!=")).lower()
    text = "".join(sign for sign in text if unicodedata.category(sign) not in ("Cf", "Mn"))
    text = re.sub("[\u2010-\u2015−]", "-", re.sub("[\u2044\u2215]", "/", text.replace("’", "'")))
    text = re.sub(r"\.{2,}", "…", " ".join(text.split()))
    text = re.sub(
        r"(?<=\d) ?[x×*·] ?10 ?(?:\^|\*\*) ?(?:\(([-+]?\d+)\)|([-+]?\d+))", r"e\1\2", text
    )
    text = re.sub(r"(?<=\d)-([a-z-]+)-(?=\d)", r" \1 ", text)  # 1-in-3
    text = re.sub(r"(?<=\w)-(?=[a-z])|(?<=[a-z])[.,:](?= |$)", " ", text)
    groups = r"(?<![\d.,])[1-9]\d{0,2}(?:[ ']\d{3})+(?![\d/])"  # 1 184 040
    return " ".join(re.sub(groups, lambda found: re.sub("[ ']", "", found[0]), text).split())


def words_in(text: str) -> set[str]:
    return set(re.findall(_WORD, tidy(text)))


def tokens_of(text: str, vocabulary: Vocabulary, units: Collection[str]) -> list[Token]:
    """`units` are the question's own words, any of which may follow a number."""
    pieces, tokens = re.findall(rf"{_DIGITS}|{_WORD}|\S", text), []
    while pieces:
        phrases = (" ".join(pieces[:size]) for size in (3, 2, 1))
        token = next((vocabulary.phrases[p] for p in phrases if p in vocabulary.phrases), None)
        tokens.append(token or Token(_kind(pieces[0], units), pieces[0]))
        del pieces[: len(tokens[-1].text.split())]
    return tokens


def _kind(piece: str, units: Collection[str]) -> str:
    if re.search(r"\d", piece):
        return "N"
    # Another language's word may be a number, or change one.
    if any(piece in known.never_units or piece in known.phrases for known in vocabularies()):
        return "?"
    if len(piece) > 1 and {piece, f"{piece}s", piece.removesuffix("s")} & set(units):
        return "u"
    return _SIGNS.get(piece, "?")
