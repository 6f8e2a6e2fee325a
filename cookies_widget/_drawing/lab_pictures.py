"""Still pictures of the labs, for GitHub and exports.

They are drawn from the set-up alone, never from answers or results, so they give nothing away.
"""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from random import Random

from .._engine.dice import AMOUNTS, Amount
from .._engine.rules import Rules
from .._support.formatting import counted
from .canvas import EDGE, INK, LINE, RAISED
from .plot import Axis, Plot, count_axis, share_axis
from .sketch import MARGIN, WIDTH, Sketch

ROLL_BUTTONS = ("Roll 1", "Roll 10", "Roll 1,000")
EXAMPLE_ROLLS = 12


def question(
    title: str, prompt: str, dice: Sequence[Sequence[Amount]], choices: Sequence[str], button: str
) -> bytes:
    sketch = Sketch(title, prompt)
    for faces in dice:
        sketch.faces(faces)
    for choice in choices:
        sketch.paragraph(choice)
    sketch.buttons(*([button] if choices else ["", button]))
    return sketch.png("Run the notebook to answer.")


def _tracks(sketch: Sketch, labels: Sequence[str], axis: Axis) -> None:
    """Rows that wait for their marks, over one axis."""
    left, right, top = 190, WIDTH - 44, sketch.y
    for label in labels:
        sketch.write(MARGIN, sketch.y + 16, label, 14, INK, "lm")
        sketch.line([(left, sketch.y + 16), (right, sketch.y + 16)], LINE, 2)
        sketch.y += 34
    Plot(sketch, (left, top, right, sketch.y), axis)
    sketch.y += 52


def comparison(prompt: str, labels: Sequence[str], axis: str, kind: str) -> bytes:
    sketch = Sketch("Compare", prompt)
    if kind != "choice":
        _tracks(sketch, labels, share_axis(axis) if kind == "chance" else Axis(axis, 0, 1, {}))
    return sketch.png("Run the notebook and lock in a prediction to fill this in.")


def samples(sizes: Sequence[int]) -> bytes:
    sketch = Sketch("Samples lab", "Each sample drops one dot at its share of milk.")
    sketch.buttons("Take 1 sample", "Take 30")
    labels = [counted(size, "roll") for size in sizes]
    _tracks(sketch, labels, share_axis("Share of milk in a sample"))
    return sketch.png("Run the notebook to take samples.")


def dice(rules: Rules | None) -> bytes:
    """None stands for a mystery die."""
    if rules is None:
        sketch = Sketch("Dice lab", "A mystery die. Can its rolls tell you what is on its faces?")
        for place in range(6):
            x = MARGIN + 49 * place
            sketch.pen.rounded_rectangle((x, sketch.y, x + 43, sketch.y + 43), 9, INK)
            sketch.write(x + 22, sketch.y + 22, "?", 24, RAISED)
        sketch.y += 56
        sketch.buttons(*ROLL_BUTTONS)
        return sketch.png("Run the notebook to roll it.")
    sketch = Sketch("Dice lab", "Roll the amount die, and watch the share of milk.")
    sketch.faces(rules.amount_die)
    sketch.buttons(*ROLL_BUTTONS)
    luck, die = Random(b"a first look"), rules.amount_die
    rolls = [die[int(luck.random() * len(die))] for _ in range(EXAMPLE_ROLLS)]
    sketch.faces(rolls, size=30, caption=f"{EXAMPLE_ROLLS} example rolls")
    _example_charts(sketch, rolls)
    return sketch.png("Run the notebook to roll for yourself.")


def _example_charts(sketch: Sketch, rolls: Sequence[Amount]) -> None:
    top, bottom, shares = sketch.y + 12, sketch.y + 132, share_axis("", steps=2)
    amounts = Axis(
        "Share of each amount", -0.5, len(AMOUNTS) - 0.5, dict(enumerate(map(str, AMOUNTS)))
    )
    bars = Plot(sketch, (66, top, 330, bottom), amounts, shares)
    bars.bars([rolls.count(amount) / len(rolls) for amount in AMOUNTS])
    so_far = count_axis("Share of milk, by rolls so far", 0, len(rolls))
    milks = accumulate(roll == "milk" for roll in rolls)
    running = Plot(sketch, (420, top, WIDTH - 30, bottom), so_far, shares)
    running.line((n, hits / n) for n, hits in enumerate(milks, 1))
    sketch.y = bottom + 54


def grid(rules: Rules) -> bytes:
    sketch = Sketch(
        "Dice lab", "Each square is one way for the two dice to land. Pick some, and roll."
    )
    sketch.buttons(*ROLL_BUTTONS)
    for column, amount in enumerate(rules.amount_die, 1):
        sketch.die(amount, MARGIN + 48 * column, sketch.y)
    for action in rules.action_die:
        sketch.y += 48
        sketch.die(action, MARGIN, sketch.y)
        for column in range(1, len(rules.amount_die) + 1):
            x = MARGIN + 48 * column
            sketch.pen.rounded_rectangle((x, sketch.y, x + 43, sketch.y + 43), 7, RAISED, EDGE)
    sketch.y += 58
    return sketch.png("Run the notebook to pick squares and roll.")


def waiting(rules: Rules, heading: str) -> bytes:
    sketch = Sketch("Waiting lab", heading)
    sketch.buttons("Wait for milk", "Wait 10 times", "Wait 1,000 times")
    luck, die = Random(b"a first look"), rules.amount_die
    for _ in range(3):
        wait: list[Amount] = []
        while "milk" not in wait:
            wait.append(die[int(luck.random() * len(die))])
        caption = f"an example wait: {counted(len(wait), 'turn')}"
        sketch.faces(wait[-12:], size=34, caption=caption)
    return sketch.png("Run the notebook to wait for yourself.")


def lengths(name: str, counts: Sequence[int], step: int, figures: Mapping[str, str]) -> bytes:
    """`counts` are games, in bars of `step` lengths. The last bar holds every longer game."""
    sketch, games, last = Sketch("Game-length lab", name), sum(counts), step * (len(counts) - 1)
    shares = [count / games for count in counts]
    ticks = {**count_axis("", 0, 0.92 * last).ticks, last: f"{last:,}+"}
    across = Axis("Turns to win", -0.5, last + step - 0.5, ticks)
    up = share_axis(f"Share of {counted(games, 'game')}", max(shares), steps=4)
    Plot(sketch, (70, sketch.y + 26, WIDTH - 30, sketch.y + 216), across, up).bars(shares)
    sketch.y += 268
    words = "Mean {mean} turns (95% interval: {interval}). Median {median}. 90% are over by {most}."
    sketch.paragraph(words.format(**figures))
    return sketch.png("Run this notebook to change the players and dice, and to watch a game.")
