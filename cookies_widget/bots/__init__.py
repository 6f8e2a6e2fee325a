"""Computer players. To write your own, subclass one and override only what you care about."""

from ._card_counter import CardCounter
from ._errors import BotError
from ._expert import Expert
from ._reference import Bot, Collector, RandomBot

__all__ = ["Bot", "BotError", "CardCounter", "Collector", "Expert", "RandomBot"]

# By the names that saved games store.
_BUILT_IN: dict[str, type[Bot]] = {
    kind.__name__: kind for kind in (RandomBot, Collector, CardCounter, Expert)
}
