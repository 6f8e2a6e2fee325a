"""The house rules that each kind of exact answer allows for.

A new field of `Rules` is refused until it is named here: add it once the answers take it into
account, or once you have checked that it cannot change them.
"""

from collections.abc import Collection

from .._engine.rules import Rules, as_rules, unsupported
from .._support.checks import listed

DICE = ("action_die", "amount_die", "set_size", "blind_swap")
DEAL = ("action_die", "amount_die", "set_size", "blind_swap")
WALK = ("action_die", "amount_die", "set_size", "blind_swap")
CHAIN = ("action_die", "amount_die", "set_size", "blind_swap")
INSTEAD = "Estimate it with simulate(bots) instead."


def why_unsupported(rules: Rules, fields: Collection[str]) -> str | None:
    if unknown := unsupported(rules, fields):
        return f"There is no exact answer with the house rule {listed(unknown, 'and')}. {INSTEAD}"
    return None


def supported(given: object, fields: Collection[str]) -> Rules:
    """The rules, unless they differ from the standard ones in more than `fields`."""
    rules = as_rules(given)
    if reason := why_unsupported(rules, fields):
        raise ValueError(reason)
    return rules
