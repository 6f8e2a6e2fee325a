"""A whole game as plain data, and its JSON form. docs/formats.md describes the file."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from .._support.checks import listed, several, shown, whole_number
from .._support.decoding import decoded
from .cards import MAX_PLAYERS, MIN_PLAYERS, Card, Hand, as_deal, as_flavors
from .chance import as_seed
from .dice import Roll, as_action, as_amount
from .moves import TASKS, Move
from .rules import Rules, unsupported

FORMAT = "cookies-widget game"
VERSION = 2  # a game without its match is still written as version 1
RULE_FIELDS = ("action_die", "amount_die", "set_size", "blind_swap")  # all that a file holds
MAX_MOVES = 1_000_000
MAX_BYTES = 80_000_000  # a move takes at most 58 bytes as we write it
MAX_NESTING = 10  # we write 6
MAX_NAME_LENGTH = 40
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class Player(NamedTuple):
    """Who sat in a seat: a person, or a bot of the named class."""

    name: str
    bot: str | None = None


@dataclass
class Record:
    rules: Rules
    flavors: tuple[Card, ...]
    first: int
    deal: list[Hand]
    moves: list[Move] = field(default_factory=list)
    seed: str | None = None  # only decides the luck of moves not yet made
    players: tuple[Player, ...] | None = None
    match: dict[str, Any] | None = None  # what came before it, which only a table reads


def as_name(name: object) -> str:
    text = " ".join(_CONTROL.sub(" ", name).split()) if isinstance(name, str) else ""
    if not 1 <= len(text) <= MAX_NAME_LENGTH:
        raise ValueError(f"A name must have 1 to {MAX_NAME_LENGTH} characters, not {shown(name)}.")
    # Half an emoji, as a cut-off paste leaves it, cannot be sent to a page.
    return text.encode(errors="replace").decode()


def to_json(record: Record) -> str:
    return json.dumps(to_data(record), indent=1) + "\n"


def to_data(record: Record) -> dict[str, Any]:
    _check_length(len(record.moves))
    if unknown := unsupported(record.rules, RULE_FIELDS):
        raise ValueError(f"A saved game cannot hold the house rule {listed(unknown, 'and')}.")
    return {
        "format": FORMAT,
        "version": VERSION if record.match else 1,
        "rules": {name: getattr(record.rules, name) for name in RULE_FIELDS},
        "flavors": record.flavors,
        "first": record.first,
        "players": record.players and [player._asdict() for player in record.players],
        "seed": record.seed,
        "deal": [" ".join(hand) for hand in record.deal],
        "moves": [write_move(move) for move in record.moves],
        **({"match": record.match} if record.match else {}),
    }


def from_json(content: bytes) -> Record:
    return from_data(_parse(content))


def from_data(data: Any) -> Record:
    """Read a record's shape. Whether its moves are legal shows when a game replays them."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise ValueError(f'It is not a saved game: it lacks "format": "{FORMAT}".')
    version = whole_number(data.get("version"), 1, 10**9, "Its version")
    if version > VERSION:
        raise ValueError(
            f"It is in a newer format (version {version}; this release reads up to {VERSION}). "
            "Upgrade cookies-widget to open it."
        )
    keys = ["format", "version", "rules", "flavors", "first", "players", "seed", "deal", "moves"]
    _check_keys(data, keys + ["match"] * (version > 1), "The game")
    if version > 1 and not (isinstance(data["match"], dict) and data["match"]):
        raise ValueError('Its "match" must be an object.')
    _check_keys(data["rules"], RULE_FIELDS, '"rules"')
    hands = several(data["deal"], '"deal"', '["milk jam ...", ...]')
    count = whole_number(len(hands), MIN_PLAYERS, MAX_PLAYERS, "The number of hands dealt")
    flavors = as_flavors(several(data["flavors"], '"flavors"', '["jam", ...]'), count)
    moves = several(data["moves"], '"moves"', '["0 roll swap 2", ...]')
    _check_length(len(moves))
    return Record(
        rules=Rules(**data["rules"]),
        flavors=flavors,
        first=whole_number(data["first"], 0, count - 1, '"first"'),
        deal=as_deal([str(hand).split() for hand in hands], flavors),
        moves=[_read_move(text, number) for number, text in enumerate(moves, 1)],
        seed=None if data["seed"] is None else as_seed(data["seed"]),
        players=None if data["players"] is None else _read_players(data["players"], count),
        match=data.get("match"),
    )


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise ValueError(f"A saved game holds at most {MAX_MOVES:,} moves; this has {moves:,}.")


def _parse(content: bytes) -> Any:
    if len(content) > MAX_BYTES:
        raise ValueError(f"It is larger than the limit of {MAX_BYTES // 10**6} MB.")
    too_deep = ValueError(f"It is nested deeper than the limit of {MAX_NESTING} levels.")
    try:
        data = json.loads(decoded(content), object_pairs_hook=_without_repeats)
    except RecursionError:
        raise too_deep from None
    except json.JSONDecodeError as error:
        if not content.strip() or error.doc.isspace():
            raise ValueError("It is empty.") from None
        half_a_character = b"\0" in content and len(content) % 2
        if b"{" in content[:20] and (content.count(b"{") > content.count(b"}") or half_a_character):
            raise ValueError("It is cut off before its end (truncated).") from None
        raise ValueError(f"It is not valid JSON: {error.msg} at line {error.lineno}.") from None
    level = [data]
    for _ in range(MAX_NESTING):
        inside = (item.values() if isinstance(item, dict) else item for item in level)
        level = [
            item
            for items in inside
            if not isinstance(items, str | int | float | None)
            for item in items
            if isinstance(item, dict | list)
        ]
    if level:
        raise too_deep
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if key in data:
            raise ValueError(f"The key {shown(key)} appears twice.")
        data[key] = value
    return data


def _check_keys(data: object, keys: Sequence[str], what: str) -> None:
    if not isinstance(data, dict):
        raise ValueError(f"{what} must be an object with {listed(keys, 'and')}.")
    if missing := [key for key in keys if key not in data]:
        raise ValueError(f"{what} lacks {listed(map(repr, missing), 'and')}.")
    if unknown := [key for key in data if key not in keys]:
        raise ValueError(f"{what} has an unknown key, {shown(unknown[0])}.")


def _read_players(data: object, count: int) -> tuple[Player, ...]:
    players = several(data, '"players"', '[{"name": "Red", "bot": null}, ...]')
    if len(players) != count:
        raise ValueError(f"It names {len(players)} players, but deals {count} hands.")
    for player in players:
        _check_keys(player, ["name", "bot"], "A player")
    return tuple(
        Player(as_name(player["name"]), None if player["bot"] is None else as_name(player["bot"]))
        for player in players
    )


def write_move(move: Move) -> str:
    words = move.value if isinstance(move.value, tuple) else [move.value]
    return " ".join(map(str, [move.seat, move.kind, *words]))


def _read_move(text: object, number: int) -> Move:
    try:
        match text.split() if isinstance(text, str) else None:
            case [seat, "roll", action, amount] if seat.isdecimal():
                return Move(int(seat), "roll", Roll(as_action(action), as_amount(amount)))
            case [seat, "partner" | "look" as kind, other] if (seat + other).isdecimal():
                return Move(int(seat), kind, int(other))
            case [seat, "give" | "draw" as kind, *cards] if seat.isdecimal():
                return Move(int(seat), kind, cards)
            case [seat, "grab" | "take" as kind, card] if seat.isdecimal():
                return Move(int(seat), kind, card)
        raise ValueError(f"A move is a seat number, then {listed(TASKS)}, then what was chosen.")
    except ValueError as error:
        raise ValueError(f"Move {number}, {shown(text)}, cannot be read. {error}") from None
