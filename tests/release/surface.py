"""The public names and signatures, as data. The latest release's are in names.json.

python -m tests.release.surface > tests/release/names.json
"""

import inspect
import json
import os
import tempfile
from importlib import import_module

MODULES = ["", ".bots", ".probability", ".labs", ".classroom"]
IPYWIDGETS = {"close", "open", "set_state"}  # theirs, though we override them
NOT_BUILT = {"BotError", "Card", "Estimate", "Results", "View"}  # users only receive these


def returned_objects():
    """One of each kind of object that the manual says a call returns."""
    from cookies_widget import (
        Game,
        Table,
        classroom,
        compare,
        labs,
        probability,
        simulate,
        tournament,
    )
    from cookies_widget.bots import Collector, RandomBot

    game = Game(3, seed=1)
    game.play(0, "roll")
    bots = [Collector(), RandomBot(), RandomBot()]
    chain = probability.game_chain([Collector()] * 3)
    ranked = tournament(bots, 12, seed=1, n_jobs=1, progress=False)
    return {
        "Game()": game,
        "game.pending[0]": game.pending[0],
        "game.roll": game.roll,
        "game.rules": game.rules,
        "game.view()": game.view(0),
        "view.hand": game.view(0).hand,
        "view.events[0]": game.view(0).events[0],
        "Table()": Table(seed=1),
        "Collector()": Collector(),
        "probability.estimate()": probability.estimate(1, 3),
        "probability.milk_count()": probability.milk_count(3),
        "probability.rolls()": probability.rolls(),
        "probability.milk_wait()": probability.milk_wait(),
        "probability.milk_walk()": probability.milk_walk(),
        "probability.game_chain()": chain,
        "chain.states[0]": chain.states[0],
        "simulate()": simulate(bots, 10, seed=1),
        "compare()": compare(bots, 12, seed=1),
        "tournament()": ranked,
        "tournament().ranking[0]": ranked.ranking[0],
        "classroom.read_rolls()": classroom.read_rolls("amount\nmilk\n2"),
        "classroom.reveal_die()": classroom.reveal_die(classroom.mystery_die()),
        "classroom.Board()": classroom.Board(),
        "classroom.HandIn()": classroom.HandIn(),
        "classroom.TallyPad()": classroom.TallyPad(),
        "classroom.Handouts()": classroom.Handouts(),
        "classroom.LiveClass()": classroom.LiveClass(),
        "labs.Question()": labs.Question("milk-chance"),
        "labs.Comparison()": labs.Comparison("milk-chance"),
        "labs.DiceLab()": labs.DiceLab(),
        "labs.SamplesLab()": labs.SamplesLab(),
        "labs.WaitingLab()": labs.WaitingLab(),
        "labs.LengthLab()": labs.LengthLab(seed=1),
    }


def parameters(thing):
    """Each parameter as [name, kind, default], or None for what is not called."""
    if not (inspect.isroutine(thing) or inspect.isclass(thing)):
        return None
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:  # built in
        return []
    return [[p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in found]


def members(thing):
    """The public members that this package gives an object, and not those of its libraries."""
    ours = [kind for kind in type(thing).__mro__ if kind.__module__.startswith("cookies_widget")]
    names = {name for kind in ours for name in vars(kind)} | set(getattr(thing, "__dict__", ()))
    found = {}
    for name in sorted(name for name in names - IPYWIDGETS if not name.startswith("_")):
        is_method = inspect.isroutine(getattr(type(thing), name, None))
        found[name] = parameters(getattr(thing, name)) if is_method else None
    return found


def surface():
    found = {}
    for suffix in MODULES:
        module = import_module(f"cookies_widget{suffix}")
        found[module.__name__] = {
            name: None if name in NOT_BUILT else parameters(getattr(module, name))
            for name in module.__all__
        }
    return found | {name: members(thing) for name, thing in returned_objects().items()}


def breaks(released, now):
    """Each way in which a call that worked with `released` would not work `now`."""
    for owner, names in released.items():
        for name, before in names.items():
            if name not in now.get(owner, {}):
                yield f"{owner} has lost {name}"
            elif why := _changed(before, now[owner][name]):
                yield f"{owner}.{name}: {why}"


def _changed(before, after):
    if before is None or after is None:
        return "" if before == after else "was called, or was not, and now is the other"
    places = {name: (place, kind, default) for place, (name, kind, default) in enumerate(after)}
    for place, (name, kind, default) in enumerate(before):
        if name not in places:
            return f"{name} is gone"
        new_place, new_kind, new_default = places.pop(name)
        if kind != "KEYWORD_ONLY" and (new_place, new_kind) != (place, kind):
            return f"{name} has moved"
        if default is not None and new_default != default:
            return f"the default of {name} has changed"
    needed = [name for name, (_, kind, d) in places.items() if d is None and "VAR" not in kind]
    return f"{needed[0]} is new and has no default" if needed else ""


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        lines = (
            f" {json.dumps(owner)}: {{\n"
            + ",\n".join(f"  {json.dumps(name)}: {json.dumps(v)}" for name, v in names.items())
            + "\n }"
            for owner, names in surface().items()
        )
        print("{\n" + ",\n".join(lines) + "\n}")
