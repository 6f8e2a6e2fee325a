"""What a guest is told when the host changes the table."""

from . import words
from .match import Match

_MOST = 6


class News:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._items: dict[str, None] = {}
        self._note()

    def _note(self) -> None:
        match = self._match
        self._id, self._rules, self._in_play = match.id, match.game.rules, match.in_play
        self._timed = match.settings.timed

    def add(self, item: str) -> None:
        self._items = dict.fromkeys([*self._items, item][-_MOST:])

    def clear(self) -> None:
        self._items = {}

    def follow(self, *, tell: bool) -> None:
        match, rules, before = self._match, self._match.game.rules, self._rules
        dealt, timed = match.id != self._id, match.settings.timed
        found = {
            "opened": dealt and match.opened,
            "dealt": dealt and self._in_play and not (match.opened or match.in_play),
            "set_size": rules.set_size != before.set_size,
            "blind" if rules.blind_swap else "chosen": rules.blind_swap != before.blind_swap,
            "action_die": sorted(rules.action_die) != sorted(before.action_die),
            "amount_die": sorted(map(str, rules.amount_die)) != sorted(map(str, before.amount_die)),
            "timed" if timed else "untimed": timed != self._timed,
        }
        if dealt:
            self.clear()
        for item in filter(found.get, found if tell else ()):
            self.add(item)
        self._note()

    def describe(self) -> list[str]:
        return [words.NEWS[item](size=self._rules.set_size) for item in self._items]
