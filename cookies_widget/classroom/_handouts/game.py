"""The game on paper: cards, dice and rules."""

from collections import Counter
from collections.abc import Sequence

from ..._drawing.art import data_uri
from ..._engine.cards import (
    CARDS_PER_FLAVOR,
    FLAVORS,
    HALF_EATENS,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    WILDS,
    deck,
)
from ..._engine.rules import Rules
from .page import assumption, header, picture, table

CARDS_A_PAGE = 16
TABLE = 4  # the players that the first pages of the deck are enough for
_CROSS = [(1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)]


def deck_pages() -> list[str]:
    small = deck(FLAVORS[:TABLE])
    rest = list((Counter(deck(FLAVORS)) - Counter(small)).elements())
    pages = []
    for cards, caption in (
        (small, f"Pages 1 and 2 are a whole deck for {TABLE} players."),
        (rest, f"Pages 3 and 4 are only needed for {TABLE + 1} to {MAX_PLAYERS} players."),
    ):
        for top in range(0, len(cards), CARDS_A_PAGE):
            names = [f"card-{card}" for card in cards[top : top + CARDS_A_PAGE]]
            pages.append(_cards(names, f"{caption} Cut along the dashes."))
    return pages


def back_pages() -> list[str]:
    caption = "Print this on the back of each page of the deck, so that no card shows through."
    return [_cards(["card-back"] * CARDS_A_PAGE, caption)]


def _cards(names: Sequence[str], caption: str) -> str:
    return f'<p class="cut">{caption}</p><div class="cards">{"".join(map(picture, names))}</div>'


def dice_pages(rules: Rules) -> list[str]:
    page = header("Cut out", "The two dice") + (
        "<p>Cut along the solid lines, fold along the dashes, and glue the tabs inside. A paper "
        f"die is never quite fair, so use ordinary dice to collect data. {assumption(rules)}</p>"
    )
    for name, die in (("action", rules.action_die), ("amount", rules.amount_die)):
        page += f"<h2>The {name} die</h2>"
        page += _net(die, name) if len(die) == len(_CROSS) else _lots(die)
    return [page]


def _lots(die: Sequence[object]) -> str:
    slips = " ".join(picture(f"die-{face}") for face in die)
    return f"<p>It is not a cube: cut out its faces, and draw one from a cup.</p><p>{slips}</p>"


def _net(die: Sequence[object], name: str) -> str:
    art = "".join(
        f'<image href="{data_uri(f"die-{face}")}" x="{x + 0.04}" y="{y + 0.04}" '
        'width=".92" height=".92"/>'
        for face, (x, y) in zip(die, _CROSS, strict=True)
    )
    # Seven tabs, one for each pair of edges that meet.
    outline = (
        "M0 1H1L.8 .8V.2L1 0l.2-.2h.6L2 0l.2.2v.6L2 1H4l.2.2v.6L4 2H2l.2.2v.6L2 3l-.2.2h-.6L1 3"
        "l-.2-.2v-.6L1 2H0z"
    )
    folds = "M1 0H2V3H1zM1 1H2M1 2H2M3 1V2M4 1V2"
    return (
        f'<svg class="net" viewBox="-.05 -.25 4.3 3.5" role="img" aria-label="The {name} die">'
        f'{art}<g fill="none" stroke="#1d140b" stroke-width=".012"><path d="{outline}"/>'
        f'<path d="{folds}" stroke-dasharray=".04 .04"/></g></svg>'
    )


def rule_pages(rules: Rules) -> list[str]:
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    cards = [
        [f"Flavors ({CARDS_PER_FLAVOR} cards each)", *players],
        ["Wild", *WILDS.values()],
        ["Half-eaten", *HALF_EATENS.values()],
        ["Milk", *[1] * len(players)],
    ]
    taking = "Draw as many from their hand, unseen" if rules.blind_swap else "They give you as many"
    turns = [
        [
            picture("die-swap"),
            f"Pick a partner, and set that many cards aside. {taking}. Then hand yours over.",
            "Whoever has the milk gives it to the roller.",
        ],
        [
            picture("die-pass_left") + "<br>" + picture("die-pass_right"),
            "Everyone passes that many cards that way, face down, at the same moment.",
            "Whoever has the milk passes it that way.",
        ],
        [
            picture("die-toss"),
            "Everyone throws that many cards face up. Count to three. Then grab, one card at a "
            f"time, until you hold {HAND_SIZE}.",
            "Whoever has the milk throws it, and may not grab. The first to grab it keeps it.",
        ],
    ]
    page = (
        header("Toss Your Cookies", "How to play")
        + f"<h2>To win</h2><p>End a turn holding <b>the milk and {rules.set_size} cookies of one "
        "flavor</b>, and call “Snickerdoodle!” A wild stands for any cookie, but never for the "
        "milk. A half-eaten cookie is worth nothing. You can even win on the deal.</p>"
        f"<h2>Set up</h2><p>Shuffle these cards, and deal them all: {HAND_SIZE} each. Whoever "
        "last ate a home-baked cookie rolls first, and play goes to the left.</p>"
        + table(["Players", *players], cards, "prose")
        + "<h2>A turn</h2><p>Roll both dice, and tally the roll.</p>"
        + table(["Action", "With 1, 2, 3 or all", "With milk"], turns, "prose")
        + "<ul><li>When a milk roll takes the milk from you, draw one of its new owner’s other "
        "cards, unseen.</li><li>If someone grabs too many, each player who is short looks at "
        "that hand and takes any card from it.</li></ul>" + _ordinary_dice(rules)
    )
    return [page]


def _ordinary_dice(rules: Rules) -> str:
    dice = {"First die": rules.action_die, "Second die": rules.amount_die}
    rows = [
        [name, *(picture(f"die-{face}") for face in die)]
        for name, die in dice.items()
        if len(die) == len(_CROSS)
    ]
    if not rows:
        return ""
    return (
        "<h2>With two ordinary dice of different colors</h2>"
        + table(["It shows", *range(1, 7)], rows, "wide")
        + f"<p><small>{assumption(rules)}</small></p>"
    )
