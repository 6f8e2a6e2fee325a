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
from ..._text.sentences import said
from .page import assumption, header, part, picture, table

CARDS_A_PAGE = 16
TABLE = 4  # the players that the first pages of the deck are enough for
_CROSS = [(1, 0), (0, 1), (1, 1), (2, 1), (3, 1), (1, 2)]


def deck_pages() -> list[str]:
    small = deck(FLAVORS[:TABLE])
    rest = list((Counter(deck(FLAVORS)) - Counter(small)).elements())
    pages = []
    for cards, caption in (
        (small, said("Pages 1 and 2 are a whole deck for {few} players.", few=TABLE)),
        (
            rest,
            said(
                "Pages 3 and 4 are only needed for {more} to {most} players.",
                more=TABLE + 1,
                most=MAX_PLAYERS,
            ),
        ),
    ):
        for top in range(0, len(cards), CARDS_A_PAGE):
            names = [f"card-{card}" for card in cards[top : top + CARDS_A_PAGE]]
            pages.append(_cards(names, " ".join([caption, said("Cut along the dashes.")])))
    return pages


def back_pages() -> list[str]:
    caption = said(
        "Print this on the back of each page of the deck, so that no card shows through."
    )
    return [_cards(["card-back"] * CARDS_A_PAGE, caption)]


def _cards(names: Sequence[str], caption: str) -> str:
    return f'<p class="cut">{caption}</p><div class="cards">{"".join(map(picture, names))}</div>'


def dice_pages(rules: Rules) -> list[str]:
    how = said(
        "Cut along the solid lines, fold along the dashes, and glue the tabs inside. A paper "
        "die is never quite fair, so use ordinary dice to collect data."
    )
    page = header(said("Cut out"), said("The two dice")) + f"<p>{how} {assumption(rules)}</p>"
    for name, die in (
        (said("The action die"), rules.action_die),
        (said("The amount die"), rules.amount_die),
    ):
        page += part(name)
        page += _net(die, name) if len(die) == len(_CROSS) else _lots(die)
    return [page]


def _lots(die: Sequence[object]) -> str:
    slips = " ".join(picture(f"die-{face}") for face in die)
    return (
        "<p>"
        + said("It is not a cube: cut out its faces, and draw one from a cup.")
        + f"</p><p>{slips}</p>"
    )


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
        f'<svg class="net" viewBox="-.05 -.25 4.3 3.5" role="img" aria-label="{name}">'
        f'{art}<g fill="none" stroke="#1d140b" stroke-width=".012"><path d="{outline}"/>'
        f'<path d="{folds}" stroke-dasharray=".04 .04"/></g></svg>'
    )


def rule_pages(rules: Rules) -> list[str]:
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    cards = [
        [said("Flavors ({each} cards each)", each=CARDS_PER_FLAVOR), *players],
        [said("Wild"), *WILDS.values()],
        [said("Half-eaten"), *HALF_EATENS.values()],
        [said("Milk"), *[1] * len(players)],
    ]
    swap = (
        said(
            "Pick a partner, and set that many cards aside. Draw as many from their hand, "
            "unseen. Then hand yours over."
        )
        if rules.blind_swap
        else said(
            "Pick a partner, and set that many cards aside. They give you as many. Then hand "
            "yours over."
        )
    )
    turns = [
        [
            picture("die-swap"),
            swap,
            said("Whoever has the milk gives it to the roller."),
        ],
        [
            picture("die-pass_left") + "<br>" + picture("die-pass_right"),
            said("Everyone passes that many cards that way, face down, at the same moment."),
            said("Whoever has the milk passes it that way."),
        ],
        [
            picture("die-toss"),
            said(
                "Everyone throws that many cards face up. Count to three. Then grab, one card "
                "at a time, until you hold {size}.",
                size=HAND_SIZE,
            ),
            said(
                "Whoever has the milk throws it, and may not grab. The first to grab it keeps it."
            ),
        ],
    ]
    rest = [
        said(
            "When a milk roll takes the milk from you, draw one of its new owner’s other "
            "cards, unseen."
        ),
        said(
            "If someone grabs too many, each player who is short looks at that hand and takes "
            "any card from it."
        ),
    ]
    page = (
        header("Toss Your Cookies", said("How to play"))
        + part(
            said("To win"),
            said(
                "End a turn holding <b>the milk and {need} cookies of one flavor</b>, and call "
                "“Snickerdoodle!” A wild stands for any cookie, but never for the milk. A "
                "half-eaten cookie is worth nothing. You can even win on the deal.",
                need=rules.set_size,
            ),
        )
        + part(
            said("Set up"),
            said(
                "Shuffle these cards, and deal them all: {size} each. Whoever last ate a "
                "home-baked cookie rolls first, and play goes to the left.",
                size=HAND_SIZE,
            ),
        )
        + table([said("Players"), *players], cards, "prose")
        + part(said("A turn"), said("Roll both dice, and tally the roll."))
        + table([said("Action"), said("With 1, 2, 3 or all"), said("With milk")], turns, "prose")
        + f"<ul><li>{'</li><li>'.join(rest)}</li></ul>"
        + _ordinary_dice(rules)
    )
    return [page]


def _ordinary_dice(rules: Rules) -> str:
    dice = {said("First die"): rules.action_die, said("Second die"): rules.amount_die}
    rows = [
        [name, *(picture(f"die-{face}") for face in die)]
        for name, die in dice.items()
        if len(die) == len(_CROSS)
    ]
    if not rows:
        return ""
    return (
        part(said("With two ordinary dice of different colors"))
        + table([said("It shows"), *range(1, 7)], rows, "wide")
        + f"<p><small>{assumption(rules)}</small></p>"
    )
