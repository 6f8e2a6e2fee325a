"""A pad on which to tap the rolls of real dice."""

from collections import Counter
from collections.abc import Sequence

from .._engine.cards import MAX_PLAYERS, MIN_PLAYERS
from .._engine.dice import ACTIONS, AMOUNTS, Roll, as_action, as_amount
from .._engine.rules import DEFAULT_RULES, Rules, as_rules
from .._hosts.notebook import Message
from .._support.checks import whole_number
from .._work.summary import LineUp
from .._work.tally import Tally
from ..labs._work_widget import WorkWidget

MAX_TURNS = 9_999


class TallyPad(WorkWidget):
    """Count the rolls of a game with real cards and dice, a tap for each.

    The counts are kept with your work, and go into your hand-in code. One pad a table is enough.
    """

    _bundle = "tally-pad"

    def __init__(self, *, rules: Rules | None = None) -> None:
        self._rules = as_rules(rules)
        super().__init__()

    @property
    def tally(self) -> Tally:
        """The rolls so far, as `read_rolls` would give them."""
        return Tally({"": self._work.sheet(self._rules).rolls.get("pad", Counter())})

    @property
    def rolls(self) -> list[Roll]:
        """The rolls for which both dice were counted, sorted by face."""
        counts = self.tally.counts
        cells = ((action, amount) for action in ACTIONS for amount in AMOUNTS)
        return [Roll(*cell) for cell in cells for _ in range(counts[cell])]

    def _games(self) -> list[Message]:
        """Those with real cards. Only one that was entered here can be removed here."""
        here, games = self._work.played_here(self._rules), []
        for line_up, lengths in self._work.sheet(self._rules).games.items():
            own = Counter(here.get(line_up, ()))
            for turns in lengths if line_up.real_cards else ():
                games.append({"players": line_up.counts[0], "turns": turns, "own": own[turns] > 0})
                own[turns] -= 1
        return games

    def _describe(self) -> Message:
        tally, rules, games = self.tally, self._rules, self._games()
        actions = [face for face in ACTIONS if face in rules.action_die]
        amounts = [face for face in AMOUNTS if face in rules.amount_die]
        return {
            "actions": actions,
            "amounts": amounts,
            "counts": [[tally.counts[action, amount] for amount in amounts] for action in actions],
            "totals": [tally.count(amount=amount) for amount in amounts],
            "usualDie": rules.amount_die == DEFAULT_RULES.amount_die,
            "last": self._work.last_tap(self._rules),
            "games": games,
            "turn": max(tally.total - sum(game["turns"] for game in games), 0),
            "trouble": self._work.trouble,
        }

    def _handle(self, message: Message, buffers: Sequence[memoryview]) -> object:
        match message:
            case {"type": "tap", "action": action, "amount": amount}:
                cell = (None if action is None else as_action(action), as_amount(amount))
                self._work.tapped(self._rules, cell)
            case {"type": "undo"}:
                self._work.undo_tap(self._rules)
            case {"type": "won" | "forget" as kind, "players": players, "turns": turns}:
                people = whole_number(players, MIN_PLAYERS, MAX_PLAYERS, "The number of players")
                turns = whole_number(turns, 0, MAX_TURNS, "The number of turns")
                set_up = LineUp((people, 0, 0, 0, 0), real_cards=True)
                self._work.played(self._rules, set_up, turns, undo=kind == "forget")
            case {"type": "export"}:
                return self.tally.csv()
            case _:
                raise ValueError("The tally pad does not know that message.")
        return None

    def _summary(self) -> str:
        return "Tally pad: tap each roll of your real dice."

    def _picture(self) -> bytes:
        from .._drawing.class_pictures import card_png

        faces = [f"die-{face}" for face in AMOUNTS if face in self._rules.amount_die]
        return card_png("Tally pad", "Tap each roll of your real dice.", faces)
