"""The many ways in which people write a face, a count or a column's name."""

import re
import unicodedata
from functools import lru_cache

from ..._engine.dice import Amount
from ..._engine.rules import DEFAULT_RULES
from ..._support.checks import shown
from ..._work.tally import NOT_MILK, UNKNOWN

MAX_COUNT = 10**9
FACES: tuple[Amount, ...] = (1, 2, 3, 4, 5, 6, "all", "milk", NOT_MILK)  # of either kind of die
_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_ACTIONS = {
    "swap": "swap",
    "toss": "toss",
    "passleft": "pass_left",
    "left": "pass_left",
    "passtotheleft": "pass_left",
    "passright": "pass_right",
    "right": "pass_right",
    "passtotheright": "pass_right",
}
_AMOUNTS: dict[str, Amount] = {
    "all": "all",
    "allcards": "all",
    "milk": "milk",
    "themilk": "milk",
    "🥛": "milk",
    "notmilk": NOT_MILK,
    "nomilk": NOT_MILK,
}
# Each column's own name comes first, and wins over its other names.
COLUMNS = {
    "action": ("action", "actions", "actiondie", "actiondice"),
    "amount": ("amount", "amounts", "amountdie", "amountdice"),
    "group": ("group", "groups", "groupname", "table", "team"),
    "count": ("count", "counts", "frequency", "freq", "times", "howmanytimes", "numberofrolls"),
}
# These words only tip the balance. What a column holds is judged from its cells.
FACE_WORDS = (
    "die",
    "dice",
    "face",
    "side",
    "result",
    "outcome",
    "rolled",
    "roll",
    "rolls",
    "throw",
)
NUMBERING_WORDS = ("roll", "throw", "turn", "trial", "try", "attempt", "round", "rollnumber", "no")
NAME_WORDS = ("name", "student", "pupil", "studentname", "firstname", "yourname", "who", "names")
BOOKKEEPING_WORDS = (
    *("turn", "player", "game", "seat", "id", "date", "time", "timestamp"),
    *("period", "class", "year", "grade"),
)
_LABELS = re.compile(r"\b(id|date|day|phone|code)\b")
_DERIVED = re.compile(
    r"(?:.* )?(?:averages?|avg|mean|median|percent(?:age)?s?|fraction|proportion"
    r"|probability|expected|predict(?:ed|ion)|theoretical|relative|cumulative)"
    r"(?:\W*| (?:of|per|total|count|freq).*| \(.*)|.*%.*"
)
_EVERYONE = re.compile(r"(?:the |whole |entire |our )*class|every\w+|all\b.*|overall|\w*together")
_MARKS = dict.fromkeys("|/\\ilx×✓✔•●○■★*│丨𝍷", 1) | dict.fromkeys("卌𝍸正", 5)
_TOTAL = re.compile(r"(.* )?(sub-?|grand )?(totals?|sum)\b[\W\d]*(rolls|\(.*\))?\W*")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060"))


def tidy(cell: str) -> str:
    """A cell without stray spaces, and without the ="..." that keeps a spreadsheet off it."""
    cell = " ".join(cell.translate(_INVISIBLE).split())
    return cell[2:-1] if len(cell) > 2 and cell.startswith('="') and cell.endswith('"') else cell


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFKC", cell[:100]).casefold().strip("'\"‘’“” ")  # noqa: RUF001


@lru_cache(maxsize=1000)
def word(cell: str) -> str:
    """One spelling for "Pass Left", "pass_left" and "PassLeft."."""
    return re.sub(r"[\s_.:!*\-\u2010-\u2015]", "", _plain(cell))


@lru_cache(maxsize=1000)
def heading(cell: str) -> str:
    return word(re.sub(r"[(\[].*|[#?]", "", cell[:100]))


@lru_cache(maxsize=1000)
def stem(cell: str) -> str:
    """One spelling for "Roll 1", "Roll 2" and "3rd roll"."""
    return re.sub(r"^\d+(?:st|nd|rd|th)|\d+", "", heading(cell))


def group_key(name: str) -> str:
    """Names that differ only in letter case or a final period are one group."""
    return _plain(name).rstrip(".") or name


@lru_cache(maxsize=1000)
def is_total(cell: str) -> bool:
    return bool(_TOTAL.fullmatch(_plain(cell)))


@lru_cache(maxsize=1000)
def is_derived(cell: str) -> bool:
    """A label for figures that are worked out, not rolled: "Average", "% milk", "Expected"."""
    return bool(_DERIVED.fullmatch(_plain(cell))) and number(cell) is None


def is_bookkeeping(title: str) -> bool:
    return heading(title) in BOOKKEEPING_WORDS or bool(_LABELS.search(_plain(title)))


def is_statistic(cell: str) -> bool:
    """It may be a figure that was worked out, or the name of a student: "Max"."""
    return word(cell) in ("min", "max", "minimum", "maximum", "mode", "range", "share", "chance")


def is_everyone(cell: str) -> bool:
    return bool(_EVERYONE.fullmatch(_plain(cell).rstrip(":.")))


def is_formula(cell: str) -> bool:
    return len(cell) > 1 and cell.startswith("=")


def marks(cell: str) -> int | None:
    """How many tally marks there are in "||||/ |||"."""
    strokes = "".join(cell.casefold().split())
    return sum(map(_MARKS.__getitem__, strokes)) if strokes and {*strokes} <= {*_MARKS} else None


@lru_cache(maxsize=1000)
def number(cell: str) -> float | None:
    """Any figure, be it a count, an average or a share: "8", "2,5", "40%", "1/3"."""
    try:
        return read_count(cell)
    except ValueError:
        match = re.fullmatch(r"(-?\d{0,15}[.,]?\d{1,20}) ?(?:(%)|/ ?([1-9]\d{0,9}))?", _plain(cell))
    return (
        float(match[1].replace(",", ".")) / (100 if match[2] else int(match[3] or 1))
        if match
        else None
    )


@lru_cache(maxsize=1000)
def is_figure(cell: str) -> bool:
    """Whether it might say how many, even in a way that cannot be read: "~8", "=B2"."""
    loose = re.fullmatch(
        r"~? ?\d[\d.,]*(e\+?\d+|\?)?|[|/ ]+[(=]? ?\d+\)?|#[a-z/0]+[!?]", _plain(cell)
    )
    return bool(loose) or is_formula(cell) or number(cell) is not None


@lru_cache(maxsize=1000)
def whole(cell: str) -> int | None:
    """The number in "2", "2.0", "2,00" or "two"."""
    text = _plain(cell)
    if text in _NUMBERS:
        return _NUMBERS.index(text)
    # In scientific format, a number is only known if none of its digits was rounded away.
    power = re.fullmatch(r"([0-9])[.,]?([0-9]{0,15})e\+?([0-9]{1,2})", text)
    if power and (places := int(power[3])) <= len(power[2]):
        text = f"{power[1]}{power[2][:places]}.{power[2][places:]}"
    match = re.fullmatch(r"\+?([0-9]{1,15})(?:[.,]0*)?", text)
    return int(match[1]) if match else None


def read_action(cell: str, ordinary_die: bool) -> str | None:
    """None for an action that is marked as not counted."""
    name, pips = word(cell), whole(cell)
    if name in _ACTIONS:
        return _ACTIONS[name]
    if name in (UNKNOWN, "?"):
        return None
    if ordinary_die and pips and pips <= 6:
        return DEFAULT_RULES.action_die[pips - 1]
    if not cell:
        raise ValueError(f"the action is empty. Fill it in, or write {UNKNOWN}")
    if name == "pass":
        raise ValueError(f"{shown(cell)} does not say which way. Write pass left or pass right")
    raise ValueError(f"{shown(cell)} is not an action. Write swap, pass left, pass right or toss")


@lru_cache(maxsize=1000)
def read_amount(cell: str, ordinary_die: bool) -> Amount:
    pips = _pips(cell)
    if word(cell) in _AMOUNTS:
        return _AMOUNTS[word(cell)]
    if pips and pips <= (6 if ordinary_die else 3):
        return DEFAULT_RULES.amount_die[pips - 1]
    if not cell:
        raise ValueError("the amount is empty. Fill it in, or delete the row")
    if pips and pips <= 6:
        raise ValueError(
            f"{shown(cell)} is not on the amount die. If this is an ordinary die, where 5 and 6 "
            "are milk, say so: tick the box on the board, or pass ordinary_die=True"
        )
    faces = "1 to 6" if ordinary_die else "1, 2, 3, all or milk"
    raise ValueError(f"{shown(cell)} is not an amount. Write {faces}")


def read_count(cell: str) -> int:
    text = _plain(cell)
    if strokes := marks(cell):
        return strokes
    text = re.sub(r"^[x×] ?(?=\d)|(?<=\d) ?(?:[x×]|times?|rolls?)$", "", text)
    if re.fullmatch(r"[1-9][0-9]{0,2}[.,]000", text):
        small = text[:-4]
        raise ValueError(f"the count {cell} could be {small} or {small}000. Write one of those")
    if re.fullmatch(r"[1-9][0-9]{0,2}([.,' ’])[0-9]{3}(\1[0-9]{3})*((?!\1)[.,]00?)?", text):
        text = re.sub(r"\D", "", re.sub(r"[.,]0{1,2}$", "", text))
    count = whole(text)
    if not cell:
        raise ValueError("the count is empty. Write how many times it came up, or 0")
    if count is None or count > MAX_COUNT:
        raise ValueError(f"the count {shown(cell)} is not a whole number from 0 to {MAX_COUNT:,}")
    return count


def is_action(cell: str) -> bool:
    return word(cell) in _ACTIONS


def is_named_amount(cell: str) -> bool:
    """Milk or all, which no count or row number could be."""
    return word(cell) in _AMOUNTS


def is_amount(cell: str) -> bool:
    """On the game's die or on an ordinary one."""
    return face(cell) is not None


@lru_cache(maxsize=1000)
def face(cell: str) -> Amount | None:
    """The face as it was written, so that 5 and 6 are still two faces."""
    pips = _pips(cell) or 0
    return _AMOUNTS.get(word(cell)) or (pips if 1 <= pips <= 6 else None)


@lru_cache(maxsize=1000)
def counted_face(title: str) -> Amount | None:
    """The face that a grid's heading names: "2", "Twos", "number of 2s"."""
    bare = re.sub(r"^(?:#|(?:number|no\.?|count|#) of|how many) ?", "", _plain(title))
    bare = re.sub(r"(?: did you \w+| rolled)?\??$", "", bare)
    return face(title) or face(heading(bare)) or face(re.sub(r"(?:['’]|(?<=x)e)?s$", "", bare))


def _pips(cell: str) -> int | None:
    return whole(re.sub(r"(?i) cards?$", "", cell))


def mentions_a_roll(cell: str) -> bool:
    """As "Red milk" and "<2" do."""
    parts = re.findall(r"\w+", cell[:100])
    return any(map(is_named_amount, parts)) or (len(parts) == 1 and is_amount(parts[0]))


@lru_cache(maxsize=1000)
def is_data(cell: str) -> bool:
    """A face, a figure or tally marks: never anyone's name."""
    figure = is_figure(cell) and not is_formula(cell) and not (cell.isalpha() and len(cell) == 1)
    return figure or is_amount(cell) or is_action(cell)
