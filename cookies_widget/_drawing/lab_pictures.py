"""Still pictures of the labs, for GitHub and exports.

They are drawn from the set-up alone, never from answers or results, so they give nothing away.
"""

from collections.abc import Sequence
from itertools import accumulate
from random import Random

from .._engine.dice import AMOUNTS, Amount
from .._engine.rules import Rules
from .sketch import BLUE, EDGE, INK, LINE, MARGIN, RAISED, WIDTH, Sketch

PERCENTS = ("0%", "25%", "50%", "75%", "100%")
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


def comparison(prompt: str, labels: Sequence[str], axis: str, kind: str) -> bytes:
    sketch = Sketch("Compare", prompt)
    if kind != "choice":
        sketch.tracks(labels, PERCENTS if kind == "chance" else (), axis)
    return sketch.png("Run the notebook and lock in a prediction to fill this in.")


def samples(sizes: Sequence[int]) -> bytes:
    sketch = Sketch("Samples lab", "Each sample drops one dot at its share of milk.")
    sketch.buttons("Take 1 sample", "Take 30")
    sketch.tracks([f"{size:,} rolls" for size in sizes], PERCENTS, "Share of milk in a sample")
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
    top, bottom = sketch.y + 12, sketch.y + 132
    for left, right in ((66, 330), (420, WIDTH - 30)):
        for share in (0, 0.5, 1):
            y = bottom - share * (bottom - top)
            sketch.pen.line((left, y, right, y), LINE if share else EDGE)
            sketch.write(left - 6, y, f"{share:.0%}", 12, anchor="rm")
    for place, amount in enumerate(AMOUNTS):
        x, share = 78 + place * 51, rolls.count(amount) / len(rolls)
        sketch.pen.rectangle((x, bottom - share * (bottom - top), x + 34, bottom), BLUE)
        sketch.die(amount, x + 4, bottom + 4, 26)
    milks = accumulate(roll == "milk" for roll in rolls)
    step = (WIDTH - 450) / len(rolls)
    line = [(420 + n * step, bottom - hits / n * (bottom - top)) for n, hits in enumerate(milks, 1)]
    sketch.pen.line(line, BLUE, 3, joint="curve")
    for count in range(0, len(rolls) + 1, 3):
        sketch.write(420 + count * step, bottom + 14, str(count), 12)
    sketch.write(198, bottom + 44, "Share of each amount")
    sketch.write(555, bottom + 44, "Share of milk, by rolls so far")
    sketch.y = bottom + 64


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
        caption = f"an example wait: {len(wait)} turn{'s' * (len(wait) > 1)}"
        sketch.faces(wait[-12:], size=34, caption=caption)
    return sketch.png("Run the notebook to wait for yourself.")
