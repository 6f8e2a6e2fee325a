"""Still pictures of the labs, for GitHub and exports.

Each is drawn from the state that its page gets, so it shows the student's own work, and nothing
that the page is not yet allowed to.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random
from string import ascii_uppercase
from typing import Any

from .._engine.dice import AMOUNTS, Amount
from .._engine.rules import Rules
from .._text.numbers import counted, percent
from .canvas import BLUE, EDGE, GREEN, INK, LINE, MUTED, ORANGE, PURPLE, RAISED
from .plot import Axis, Plot, count_axis, share_axis
from .sketch import MARGIN, WIDTH, Sketch

ROLL_BUTTONS = ("Roll 1", "Roll 10", "Roll 1,000")
EXAMPLE_ROLLS = 12
COLORS = {"guess": PURPLE, "mine": BLUE, "class": INK, "simulation": GREEN, "exact": ORANGE}
HEADLINES = {"locked": "Locked in.", "right": "Right.", "wrong": "Not yet.", "shown": "The answer:"}

State = Mapping[str, Any]


def question(state: State) -> bytes:
    sketch, typed = Sketch(state["title"], state["prompt"]), state["typed"]
    for die in state["dice"]:
        sketch.faces(die["faces"])
    for letter, choice in zip(ascii_uppercase, state["choices"], strict=False):
        sketch.paragraph(f"{letter}. {choice}", color=INK if typed in ("", letter) else MUTED)
    if not typed:
        button = "Lock it in" if state["prediction"] else "Check"
        if state["kind"] != "text":
            sketch.buttons(*([button] if state["choices"] else ["", button]))
        return sketch.png("Run the notebook to answer.")
    for line in f"Your answer: {typed} {state['unit']}".splitlines():
        sketch.paragraph(line, color=BLUE)
    sketch.paragraph(f"{HEADLINES.get(state['status'], '')} {state['feedback']}".strip())
    return sketch.png()


def _tracks(
    sketch: Sketch, labels: Sequence[str], axis: Axis, pitch: int
) -> tuple[Plot, list[float]]:
    """Rows over one axis, and how far down each of them is."""
    left, right, top = 190, WIDTH - 44, sketch.y
    rows = [top + pitch * place - 14 for place in range(1, len(labels) + 1)]
    for label, y in zip(labels, rows, strict=True):
        sketch.write(MARGIN, y, label, 13, INK, "lm")
        sketch.line([(left, y), (right, y)], LINE, 2)
    sketch.y = rows[-1] + 66
    return Plot(sketch, (left, top, right, rows[-1] + 14), axis), rows


def comparison(state: State) -> bytes:
    sketch, rows, verdict = Sketch("Compare", state["prompt"]), state["rows"], state["verdict"]
    if state["kind"] == "choice":
        for row in rows:
            sketch.paragraph(f"{row['label']}: {row['text']}")
    else:
        marks = [
            v for row in rows for v in (row["value"] or 0, *row["dots"], *(row["interval"] or ()))
        ]
        axis = Axis(state["axis"], 0, 1, {})
        if state["kind"] == "chance":
            axis = share_axis(state["axis"])
        elif rows:
            axis = count_axis(state["axis"], min(0, *marks), 1.08 * max(1, *marks))
        labels = [f"{row['label']}\n{row['detail']}".strip() for row in rows]
        labels += [step["label"] for step in state["coming"]]
        plot, heights = _tracks(sketch, labels, axis, 50 if rows else 34)
        for row, y in zip(rows, heights, strict=False):
            if row["value"] is not None:
                plot.dots(row["dots"], y, 14, EDGE)
                plot.mark(row["value"], y, COLORS[row["role"]], row["interval"] or ())
                sketch.write(plot.x(row["value"]), y - 24, row["text"], 13, INK)
        sketch.paragraph(state["legend"], size=12, color=MUTED)
    if verdict:
        sketch.paragraph(f"{verdict['headline']} {verdict['hint']} {verdict['why']}")
    return sketch.png("" if rows else "Run the notebook and lock in a prediction to fill this in.")


def samples(state: State) -> bytes:
    sketch, rows = (
        Sketch("Samples lab", "Each sample drops one dot at its share of milk."),
        state["rows"],
    )
    taken = bool(rows[0]["milks"])
    if not taken:
        sketch.buttons("Take 1 sample", "Take 30")
    labels = [counted(row["size"], "roll") for row in rows]
    axis = share_axis("Share of milk in a sample")
    plot, heights = _tracks(sketch, labels, axis, 80 if taken else 34)
    for row, y in zip(rows, heights, strict=True):
        plot.dots([milks / row["size"] for milks in row["milks"]], y - 5, 60)
    return sketch.png("" if taken else "Run the notebook to take samples.")


def dice(state: State) -> bytes:
    die, frames = state["amountDie"], state["frames"]
    if die is None:
        sketch = Sketch("Dice lab", "A mystery die. Can its rolls tell you what is on its faces?")
        for place in range(6):
            x = MARGIN + 49 * place
            sketch.pen.rounded_rectangle((x, sketch.y, x + 43, sketch.y + 43), 9, INK)
            sketch.write(x + 22, sketch.y + 22, "?", 24, RAISED)
        sketch.y += 56
    else:
        sketch = Sketch(
            "Dice lab", f"Roll the amount die, and watch the share of {state['event']}."
        )
        sketch.faces(die)
    if frames:
        sketch.paragraph(_tally(state))
        _roll_charts(sketch, frames, state["event"])
        return sketch.png()
    sketch.buttons(*ROLL_BUTTONS)
    if die is not None:
        luck = Random(b"a first look")
        rolls = [die[int(luck.random() * len(die))] for _ in range(EXAMPLE_ROLLS)]
        sketch.faces(rolls, size=30, caption=f"{EXAMPLE_ROLLS} example rolls")
        counts, milks = Counter(rolls), accumulate(roll == "milk" for roll in rolls)
        example = [
            [n, hits, *(counts[face] for face in AMOUNTS)] for n, hits in enumerate(milks, 1)
        ]
        _roll_charts(sketch, example, "milk")
    return sketch.png("Run the notebook to roll for yourself.")


def _tally(state: State) -> str:
    rolls, hits, *_ = state["frames"][-1]
    found = f"{hits:,} of {counted(rolls, 'roll')}, or {percent(hits / rolls)}"
    return f"Share of {state['event']}: {found}."


def _pair(sketch: Sketch, left: Axis, right: Axis) -> tuple[Plot, Plot]:
    """Two charts of shares, side by side."""
    top, bottom, shares = sketch.y + 12, sketch.y + 132, share_axis("", steps=2)
    sketch.y = bottom + 54
    boxes = (66, top, 330, bottom), (420, top, WIDTH - 30, bottom)
    return Plot(sketch, boxes[0], left, shares), Plot(sketch, boxes[1], right, shares)


def _named(label: str, names: Sequence[object]) -> Axis:
    return Axis(label, -0.5, len(names) - 0.5, dict(enumerate(map(str, names))))


def _roll_charts(sketch: Sketch, frames: Sequence[Sequence[int]], event: str) -> None:
    total, _, *counts = frames[-1]
    so_far = count_axis(f"Share of {event}, by rolls so far", 0, total, steps=5)
    bars, running = _pair(sketch, _named("Share of each amount", AMOUNTS), so_far)
    bars.bars([count / total for count in counts])
    running.line((rolls, hits / rolls) for rolls, hits, *_ in frames)


def grid(state: State) -> bytes:
    sketch = Sketch("Dice lab", "Each square is one way for the two dice to land.")
    squares, rolled = state["grid"], bool(state["frames"])
    if not rolled:
        sketch.buttons(*ROLL_BUTTONS)
    for column, amount in enumerate(state["amountDie"], 1):
        sketch.die(amount, MARGIN + 48 * column, sketch.y)
    for row, action in enumerate(state["actionDie"]):
        sketch.y += 48
        sketch.die(action, MARGIN, sketch.y)
        for column, count in enumerate(squares["counts"][row]):
            x, picked = MARGIN + 48 * (column + 1), squares["picked"][row][column]
            box = (x, sketch.y, x + 43, sketch.y + 43)
            sketch.pen.rounded_rectangle(box, 7, BLUE if picked else RAISED, EDGE)
            sketch.write(x + 22, sketch.y + 22, str(count or ""), 13, RAISED if picked else INK)
    sketch.y += 58
    if rolled and any(map(any, squares["picked"])):
        sketch.paragraph(_tally(state))
    return sketch.png("" if rolled else "Run the notebook to pick squares and roll.")


def waiting(rules: Rules, heading: str, state: State) -> bytes:
    sketch = Sketch("Waiting lab", heading)
    if state["total"]:
        sketch.paragraph(
            f"{counted(state['total'], 'wait')}, in {counted(state['turns'], 'turn')}."
        )
        lengths, second = state["lengths"], state["second"]
        names = [*(bar["at"] for bar in lengths[:-1]), f"{lengths[-1]['at']}+"]
        label = {"next": "Milk next, by misses so far", "within": "Milk by then, by turns taken"}
        axes = (
            _named("Turns until milk", names),
            _named(label[state["show"]], [b["at"] for b in second]),
        )
        for plot, bars in zip(_pair(sketch, *axes), (lengths, second), strict=True):
            plot.bars([bar["share"] or 0 for bar in bars])
        return sketch.png()
    sketch.buttons("Wait for milk", "Wait 10 times", "Wait 1,000 times")
    luck, die = Random(b"a first look"), rules.amount_die
    for _ in range(3):
        wait: list[Amount] = []
        while "milk" not in wait:
            wait.append(die[int(luck.random() * len(die))])
        sketch.faces(wait[-12:], size=34, caption=f"an example wait: {counted(len(wait), 'turn')}")
    return sketch.png("Run the notebook to wait for yourself.")


def _histogram(sketch: Sketch, counts: Sequence[int], step: int) -> Plot:
    """`counts` are games, in bars of `step` lengths. The last bar holds every longer game."""
    games, last = sum(counts), step * (len(counts) - 1)
    shares = [count / games for count in counts]
    ticks = {**count_axis("", 0, 0.92 * last).ticks, last: f"{last:,}+"}
    across = Axis("Turns to win", -0.5, last + step - 0.5, ticks)
    up = share_axis(f"Share of {counted(games, 'game')}", max(shares), steps=4)
    plot = Plot(sketch, (70, sketch.y + 26, WIDTH - 30, sketch.y + 216), across, up)
    plot.bars(shares)
    sketch.y += 268
    return plot


def lengths(state: State) -> bytes:
    chart = state["chart"]
    name = chart["now"]["name"] if chart else "How many turns does it take to win?"
    sketch = Sketch("Game-length lab", name)
    if chart:
        _histogram(sketch, chart["now"]["counts"], chart["step"])
        said = "Mean {mean} turns (95% interval: {interval}). Median {median}."
        sketch.paragraph(said.format(**chart["now"]["figures"]))
    elif state["change"] == "faces":
        sketch.faces([face for face, count in state["actions"] for _ in range(count)])
    else:
        sketch.buttons(*state["strategies"])
    for tried in state["tried"]:
        sketch.paragraph(f"{tried['name']}: {tried['text']} turns on average")
    return sketch.png("Run this notebook to play thousands of games, and to watch any of them.")


def games(state: State) -> bytes:
    sketch = Sketch("Games lab", state["whose"])
    if not sum(state["counts"]):
        sketch.paragraph("Each game that you finish drops into a histogram here.")
        return sketch.png("Run this notebook to play.")
    plot = _histogram(sketch, state["counts"], state["step"])
    if exact := state["exact"]:
        middles = (state["step"] * (bar + 0.5) - 0.5 for bar in range(len(state["counts"]) - 1))
        plot.line(zip(middles, exact["chances"], strict=False), ORANGE)
    if middles_of := state["middles"]:
        said = "Mean {meanText} turns. Median {medianText}."
        sketch.paragraph(said.format(**middles_of))
    return sketch.png()


def chain(state: State) -> bytes:
    sketch = Sketch("Chain lab", "How long until the milk comes to you?")
    rollers = ["You roll", "The player on your left rolls", "The player on your right rolls"]
    for node, roller in zip(state["nodes"], rollers, strict=True):
        name = node["name"]
        chance, after = (state["blanks"][f"{name} {part}"]["text"] for part in ("chance", "next"))
        sketch.paragraph(f"{name}: {roller}. The milk comes with probability {node['milk']}.")
        sketch.paragraph(f"{name} = 1 + {chance or '____'} × {after or '____'}", color=BLUE)
    for line in state["solution"]:
        sketch.paragraph(line)
    return sketch.png("" if state["done"] else "Run this notebook to fill in the equations.")
