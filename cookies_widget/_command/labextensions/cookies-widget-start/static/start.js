/* Built from frontend/hosts/jupyterlab/ and the code of notebooks/. */
"use strict";(()=>{var p=[`from cookies_widget import Table

table = Table()
table`,"from cookies_widget import Table, classroom, labs",'labs.Question("milk-chance")','labs.Question("milk-steadier")',"classroom.HandIn(lesson=1)",`table = Table(hide_odds=True)
table`,"classroom.TallyPad()",'labs.DiceLab(table, after="milk-chance")','labs.Comparison("milk-chance")',`from fractions import Fraction

die = [1, 2, 3, "all", "milk", "milk"]
milk = Fraction(die.count("milk"), len(die))
print(f"P(milk) = {milk}, or about {float(milk):.1%}")`,'labs.SamplesLab(after="milk-steadier")','labs.Question("milk-why")','labs.Comparison("milk-steadier")',`from cookies_widget import probability

# The middle 95% of samples
for rolls in [20, 600]:
    milks = probability.milk_count(rolls)
    low, high = milks.quantile(0.025), milks.quantile(0.975)
    print(f"{rolls} rolls: {low} to {high} milks, or {low / rolls:.0%} to {high / rolls:.0%}")`,'labs.Question("milk-not")','labs.Question("milk-expected")','labs.Question("milk-design")','labs.DiceLab(after="milk-chance")','labs.Question("milk-exit")',"from cookies_widget import classroom, labs",'labs.Question("dice-likelier")','labs.Question("toss-milk")',`lab = labs.DiceLab(grid=True, after="toss-milk")
lab`,'labs.Comparison("toss-milk", mine=lab)','labs.Comparison("dice-likelier")','labs.Question("dice-why")',`from fractions import Fraction

action_die = ["swap", "swap", "pass left", "pass right", "toss", "toss"]
amount_die = [1, 2, 3, "all", "milk", "milk"]
squares = [(action, amount) for action in action_die for amount in amount_die]

for roll in [("toss", "milk"), ("pass left", 2)]:
    ways = squares.count(roll)
    print(f"{roll[0]} and {roll[1]}: {ways} of {len(squares)} = {Fraction(ways, len(squares))}")

ways = sum(action in ["swap", "toss"] for action, amount in squares)
print(f"swap or toss: {ways} of {len(squares)} = {Fraction(ways, len(squares))}")`,'labs.Question("pass-milk")','labs.Question("toss-or-milk")','labs.Question("milk-given-toss")','labs.DiceLab(grid=True, after="toss-milk")','labs.Question("dice-exit")',"classroom.HandIn(lesson=2)",'labs.Question("milk-due")',`spells = labs.WaitingLab(after="milk-due")
spells`,'labs.Comparison("milk-due", mine=spells)','labs.Question("wait-why")',`from fractions import Fraction

milk = Fraction(2, 6)
miss = 1 - milk

print("five misses, then milk:  ", miss**5 * milk)
print("five misses, then a miss:", miss**5 * miss)
print("of 729 tables,", 729 * miss**5, "get five misses")`,'labs.Question("milk-in-three")',`tries = labs.WaitingLab(show="within", after="milk-in-three")
tries`,'labs.Comparison("milk-in-three", mine=tries)',`for turns in [1, 3, 10, 20]:
    chance = 1 - miss**turns
    print(f"milk by turn {turns:>2}: {float(chance):.2%}")`,'labs.Question("milk-in-two")','labs.Question("wait-commonest")','labs.Question("wait-ninety")','labs.Question("wait-exit")',"classroom.HandIn(lesson=3)",`import random
from fractions import Fraction
from math import comb

import matplotlib.pyplot as plt
from IPython.display import display

from cookies_widget import Game, classroom, labs, probability

plt.style.use(["tableau-colorblind10", {"figure.figsize": (8, 3)}])`,'labs.Question("deal-chance")','labs.Question("deal-reversed")',"classroom.HandIn(lesson=4)","my_deals = []  # for each of your deals, whether someone won",`game = Game(4)
my_deals.append(game.winner is not None)

display(*[game.view(seat).hand for seat in range(4)])
print(f"Deals so far: {len(my_deals)}. Won on the deal: {sum(my_deals)}.")`,`FLAVORS = ["chocolate_chip", "sandwich", "gingerbread", "fortune"]
deck = 6 * FLAVORS + ["wild", "wild", "half_eaten", "milk"]
luck = random.Random(4)  # a fixed seed gives the same shuffles each time


def deal():
    cards = luck.sample(deck, 28)
    return cards[:7], cards[7:14], cards[14:21], cards[21:]


def has_set(hand):
    return max(hand.count(flavor) for flavor in FLAVORS) + hand.count("wild") >= 5


def wins(hand):
    return "milk" in hand and has_set(hand)`,`deals = [deal() for _ in range(20_000)]
won = [any(wins(hand) for hand in hands) for hands in deals]

labs.Comparison("deal-chance", mine=lambda: my_deals, simulation=won)`,`milk_hands = comb(27, 6)
print(f"Hands with the milk: {milk_hands:,}")`,`one_flavor = comb(8, 5) * comb(19, 1) + comb(8, 6)
winning_hands = 4 * one_flavor
someone_wins = Fraction(winning_hands, milk_hands)

print(f"Winning hands: 4 \xD7 {one_flavor:,} = {winning_hands:,}")
print(f"P(someone wins on the deal) = {someone_wins} = {float(someone_wins):.2%}")
print(f"That is about 1 deal in {float(1 / someone_wins):.0f}.")`,'labs.Comparison("deal-reversed")',`all_hands = comb(28, 7)
set_hands = 4 * sum(comb(8, k) * comb(20, 7 - k) for k in [5, 6, 7])

rows = [
    ("milk", winning_hands, milk_hands),
    ("no milk", set_hands - winning_hands, all_hands - milk_hands),
    ("total", set_hands, all_hands),
]
print(f"{'':8}{'set':>11}{'no set':>11}{'total':>11}")
for name, with_set, total in rows:
    print(f"{name:8}{with_set:11,}{total - with_set:11,}{total:11,}")`,`both = winning_hands
print(f"Red:  P(set | milk) = {both:,} / {milk_hands:,} = {both / milk_hands:.1%}")
print(f"Blue: P(milk | set) = {both:,} /  {set_hands:,} = {both / set_hands:.1%}")`,`groups = ["Blue has a set", "Red has the milk"]
others = [set_hands - winning_hands, milk_hands - winning_hands]

plt.barh(groups, winning_hands, color="black", label="winning hands")
plt.barh(groups, others, left=winning_hands, color="C4", label="other hands")
plt.xlabel("Possible hands")
plt.ylabel("What you know")
plt.legend()
plt.show()`,'labs.Question("deal-exclusive")',`blue = [wins(hands[1]) for hands in deals]
blue_given_red = [wins(hands[1]) for hands in deals if wins(hands[0])]

print(f"In all deals, Blue won {sum(blue)} of {len(blue):,}.")
print(f"In the deals that Red won, Blue won {sum(blue_given_red)} of {len(blue_given_red)}.")`,'labs.Comparison("deal-exclusive")',`you_win = Fraction(winning_hands, all_hands)

print(f"P(you win) = {you_win}")
print(f"P(someone wins) = 4 \xD7 {you_win} = {4 * you_win}")
print("The library says:", probability.winning_deal(4))`,`print(f"P(set)        = {set_hands / all_hands:.1%}")
print(f"P(set | milk) = {winning_hands / milk_hands:.1%}")`,'labs.Question("deal-why")',"comb(5, 2)",'labs.Question("deal-hands")','labs.Question("deal-three")','labs.Question("deal-neighbor")','labs.Question("deal-exit")',`from fractions import Fraction
from importlib.util import find_spec
from itertools import combinations_with_replacement

import matplotlib.pyplot as plt
import numpy as np
from scipy import linalg

from cookies_widget import Rules, Table, classroom, labs, probability, simulate
from cookies_widget.bots import Collector, RandomBot

plt.style.use(["tableau-colorblind10", {"figure.figsize": (8, 3.4)}])

GAMES = LONG_GAMES = 100_000
if not find_spec("numba"):
    GAMES, LONG_GAMES = 5_000, 250
    print("Numba is not available here, so this lesson plays fewer games.")
    print("Your intervals will be wider, and your results will stray more from those in the text.")`,"classroom.HandIn(lesson=5)",'labs.Question("length-mean")','labs.Question("length-shorter")',`table = Table(3, hide_odds=True)
table`,"classroom.Board(lesson=5)",`collectors = simulate([Collector()] * 3, games=GAMES, seed=5, progress=False)
turns = collectors.turns
print(f"The first 20 of {len(turns):,} games took", *turns[:20], "turns.")`,'labs.Comparison("length-mean", simulation=turns)',`share = np.bincount(turns) / len(turns)  # share[t] is the share of games that took t turns

plt.bar(range(len(share)), share)
plt.axvline(np.median(turns), color="black", linestyle="--", label="median")
plt.axvline(turns.mean(), color="black", label="mean")
plt.xlim(-1, 30)
plt.title(f"{len(turns):,} games of three Collectors")
plt.xlabel("Turns to win")
plt.ylabel("Share of games")
plt.legend()
plt.show()`,'labs.Comparison("length-shorter")',`print(f"Mode, the most common length:      {share.argmax()} turns")
print(f"Median, the middle game:           {np.median(turns):.0f} turns")
print(f"Mean, all the turns \xF7 the games:   {turns.mean():.2f} turns")
print()
print(f"Games shorter than the mean:       {np.mean(turns < turns.mean()):.0%}")
print(f"Games of exactly 6 turns:          {share[6]:.0%}")
print(f"The longest game:                  {turns.max()} turns")`,`mean = sum(t * share[t] for t in range(len(share)))
print(f"0 \xD7 {share[0]:.3f} + 1 \xD7 {share[1]:.3f} + 2 \xD7 {share[2]:.3f} + ... = {mean:.2f}")`,'print(f"{np.mean(turns <= 20):.0%} of games of three Collectors are over by turn 20.")','labs.Question("length-random")','labs.Question("length-die")',`random_bots = simulate([RandomBot()] * 3, games=LONG_GAMES, seed=5, progress=False)
labs.Comparison("length-random", simulation=random_bots.turns)`,`four_collectors = simulate([Collector()] * 4, games=GAMES, seed=5, progress=False)
four_random_bots = simulate([RandomBot()] * 4, games=LONG_GAMES, seed=5, progress=False)

print("Mean turns, four Collectors:", four_collectors.mean)
print("Mean turns, four RandomBots:", four_random_bots.mean)`,`lab = labs.LengthLab(4)
lab`,'labs.Comparison("length-die")',`actions = ["swap", "pass_left", "pass_right", "toss"]
means = {}
for spare in combinations_with_replacement(actions, 2):
    rules = Rules(action_die=[*actions, *spare])
    results = simulate([Collector()] * 3, games=GAMES // 2, rules=rules, seed=5, progress=False)
    means[" + ".join(spare).replace("_", " ")] = results.mean`,`for spare, mean in sorted(means.items(), key=lambda item: -item[1].value):
    style = "C1D" if spare == "swap + toss" else "C0o"
    plt.errorbar(mean.value, spare, xerr=mean.high - mean.value, fmt=style)
    plt.text(mean.high + 0.15, spare, f"{mean.value:.1f}", verticalalignment="center")
plt.xlim(0, 9)
plt.title("Ten possible action dice. The diamond is the one we assumed.")
plt.xlabel("Mean turns to win, three Collectors")
plt.ylabel("The two spare faces")
plt.show()`,`passed = Fraction(1, 6) * Fraction(1, 3)  # the pass toward you, with milk
grabbed = Fraction(2, 6) * Fraction(1, 3) / 2  # toss the milk, and you win the race of two
swapped = Fraction(2, 6) * Fraction(1, 3)  # swap the milk: it goes to the roller

print("When another player rolls:", passed + grabbed)
print("When you roll:            ", passed + grabbed + swapped)`,`A = Fraction(1800, 281)
C = 1 + Fraction(8, 9) * A
B = 1 + Fraction(8, 9) * C

print(f"A = {float(A):.2f}, B = {float(B):.2f}, C = {float(C):.2f} turns")
print("The first equation holds too:", 1 + Fraction(7, 9) * B == A)`,`def expected_waits(Q):
    """The expected number of turns from each state: the solution of (I - Q) t = 1."""
    return linalg.solve(np.eye(len(Q)) - Q, np.ones(len(Q)))


small = np.array([[0, 7, 0], [0, 0, 8], [8, 0, 0]]) / 9
expected_waits(small).round(2)`,`chain = probability.game_chain([Collector()] * 3)
chain`,`Q, start = chain.moves.toarray(), chain.start
waits = expected_waits(Q)

print(f"Exact mean, three Collectors: {start @ waits:.5f} turns")
print(f"Simulated:                    {collectors.mean}")
print(f"From the best table, {waits.min():.1f} turns. From the worst, {waits.max():.1f}.")`,`still_playing, where = [1], start
for _ in range(30):
    still_playing.append(where.sum())
    where = where @ Q
exact = -np.diff(still_playing)

plt.bar(range(len(share)), share, color="C4", label="simulated")
plt.plot(exact, "o", color="black", markersize=4, label="exact")
plt.xlim(-1, 30)
plt.title("Three Collectors")
plt.xlabel("Turns to win")
plt.ylabel("Probability")
plt.legend()
plt.show()`,'labs.Question("length-why")','labs.Question("length-weighted")','labs.Question("length-first-step")','labs.Question("length-two-states")','labs.Question("length-exit")',`from math import comb, sqrt

import matplotlib.pyplot as plt
import numpy as np
from scipy import stats

from cookies_widget import Rules, classroom, labs, probability

plt.style.use(["tableau-colorblind10", {"figure.figsize": (8, 3.2)}])`,'labs.Question("fair-surprise")',"classroom.HandIn(lesson=6)",`fair = labs.DiceLab(after="fair-surprise")
fair`,`luck = np.random.default_rng(6)  # a fixed seed gives the same rolls each time
simulated = (luck.random((10_000, 60)) < 1 / 3).sum(axis=1)
print("Milks in the first 20 tests:", *simulated[:20])`,`def my_tests():
    """For each 60 of your rolls, whether they missed 20 milks by 5 or more."""
    rolls = fair.rolls if fair.rules == Rules() else []  # an edited die is not the fair one
    milk = [roll.amount == "milk" for roll in rolls]
    return [abs(sum(milk[end - 60 : end]) - 20) >= 5 for end in range(60, len(milk) + 1, 60)]


labs.Comparison("fair-surprise", mine=my_tests, simulation=abs(simulated - 20) >= 5)`,`counts = np.arange(61)
chances = np.array([comb(60, k) * (1 / 3) ** k * (2 / 3) ** (60 - k) for k in counts])
far = abs(counts - 20) >= 5

print(f"Exactly 20 milks:  {chances[20]:.1%}")
print(f"Off by 5 or more:  {chances[far].sum():.1%}")`,`plt.bar(counts[~far], chances[~far], label="within 4 of 20")
plt.bar(counts[far], chances[far], hatch="///", label="off by 5 or more")
plt.xlim(5, 35)
plt.xlabel("Milks in 60 rolls of a fair die")
plt.ylabel("Probability")
plt.legend()
plt.show()`,`def p_value(milks, rolls):
    """How often a fair die is at least this far from a third, in either direction."""
    counts = np.arange(rolls + 1)
    as_far = abs(3 * counts - rolls) >= abs(3 * milks - rolls)
    return stats.binom.pmf(counts, rolls, 1 / 3)[as_far].sum()


for milks in [22, 25, 28, 31]:
    print(f"{milks} milks in 60 rolls: p-value {p_value(milks, 60):.3f}")`,`mystery = labs.DiceLab(mystery="DIE1-Y6YNX-XQHCW-SNE4B")
mystery`,`milks, rolls = mystery.counts["milk"], len(mystery.rolls)

if rolls == 0:
    print("Roll the mystery die. Then click in this cell, and press Ctrl+Enter.")
else:
    print(f"{milks:,} milks in {rolls:,} rolls. A fair die averages {rolls / 3:,.1f}.")
    print("This die's probability of milk is about", probability.estimate(milks, rolls))
    p = p_value(milks, rolls)
    print("The p-value is", f"{p:.5f}." if p >= 0.00001 else "below 0.00001.")`,`def caught(chance, rolls):
    """How often a die with this probability of milk gets a p-value below 0.05."""
    accused = [milks for milks in range(rolls + 1) if p_value(milks, rolls) < 0.05]
    return stats.binom.pmf(accused, rolls, chance).sum()


print("True probability of milk   60 rolls   600 rolls")
for name, chance in [("1/3 (fair)", 1 / 3), ("0.35", 0.35), ("0.4", 0.4), ("0.5", 0.5)]:
    print(f"{name:24}{caught(chance, 60):11.0%}{caught(chance, 600):12.0%}")`,'labs.Question("fair-weldon")',`observed = np.array([185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 18])
hits = np.arange(11)

fair_chances = stats.binom.pmf(hits, 12, 1 / 3)
fair_chances[10] = 1 - fair_chances[:10].sum()  # 10 or more
expected = observed.sum() * fair_chances

figure, (left, right) = plt.subplots(1, 2, figsize=(9, 3.2), layout="constrained")
left.bar(hits, observed, color="C4", label="Weldon")
left.plot(hits, expected, "o", color="black", label="fair dice")
left.set(xlabel="Fives and sixes in a throw", ylabel="Throws", xticks=hits)
left.legend()
right.bar(hits, observed - expected)
right.axhline(0, color="black")
right.set(xlabel="Fives and sixes in a throw", ylabel="Weldon minus fair dice", xticks=hits)
plt.show()`,`rolls = 12 * observed.sum()
total = (hits * observed).sum()
deviation = sqrt(1 / 3 * 2 / 3 / rolls)

print(f"{total:,} fives and sixes in {rolls:,} rolls: {total / rolls:.2%}")
print(f"One standard deviation is {deviation:.3%}.")
print(f"He is off by {(total / rolls - 1 / 3) / deviation:.1f} of them.")
print(f"The p-value is {p_value(total, rolls):.7f}.")`,'labs.Comparison("fair-weldon")',`def chi_square(throws):
    return ((throws - expected) ** 2 / expected).sum(axis=-1)


luck = np.random.default_rng(1894)
repeats = chi_square(luck.multinomial(observed.sum(), fair_chances, size=100_000))

print(f"Weldon's chi-square: {chi_square(observed):.2f}. Fair dice average {repeats.mean():.0f}.")
print(f"As large in {(repeats >= chi_square(observed)).sum()} of {len(repeats):,} fair repeats.")
print(f"SciPy's p-value: {stats.chisquare(observed, expected).pvalue:.4f}")`,'labs.Question("fair-why")',"print(p_value(25, 60).round(4))",'labs.Question("fair-p-value")','labs.Question("fair-alarms")','labs.Question("fair-more-rolls")','labs.Question("fair-exit")',`from importlib.util import find_spec
from math import comb, sqrt

import matplotlib.pyplot as plt
import numpy as np

from cookies_widget import Game, Table, classroom, compare, labs, simulate, tournament
from cookies_widget.bots import Bot, CardCounter, Collector, RandomBot

plt.style.use(["tableau-colorblind10", {"figure.figsize": (8, 3.2)}])

rivals = [Collector(), Collector(), Collector()]
GAMES, MANY_GAMES = 2_000, 40_000
if not find_spec("numba"):
    GAMES, MANY_GAMES = 400, 5_000
    print("Numba is not available here, so this lesson plays fewer games.")
    print("Your intervals will be wider, and your results will stray more from those in the text.")`,'labs.Question("bot-random")',"classroom.HandIn(lesson=7)",`line_up = [RandomBot(), Collector(), Collector()]
my_games = []`,`winners = simulate(line_up, games=10).winners
my_games.extend(winners == 0)

print("The winners:", ", ".join(type(line_up[seat]).__name__ for seat in winners))
print(f"So far the RandomBot has won {sum(my_games)} of {len(my_games)}.")`,`results = simulate(line_up, games=MANY_GAMES, seed=7, progress=False)
labs.Comparison("bot-random", mine=lambda: my_games, simulation=results.winners == 0)`,'labs.Question("bot-streak")',`equals = simulate([Collector()] * 4, games=MANY_GAMES, seed=7, progress=False)
my_seat = np.random.default_rng(1).integers(4, size=MANY_GAMES)
won = equals.winners == my_seat
match_wins = won.reshape(-1, 20).sum(axis=1)

print("Wins in the first 15 matches:", *match_wins[:15])`,'labs.Comparison("bot-streak", simulation=match_wins >= 7)',`streak = sum(comb(20, k) * (1 / 4) ** k * (3 / 4) ** (20 - k) for k in range(7, 21))
print(f"P(7 or more wins in 20) = {streak:.1%}")`,`def luck(games):
    """Two standard errors: how far a bot at par can stray in this many games."""
    return 2 * sqrt(1 / 4 * 3 / 4 / games)


for games in [20, 200, 2_000, 20_000]:
    print(f"{games:6,} games: from {1 / 4 - luck(games):.1%} to {1 / 4 + luck(games):.1%}")`,`played = np.arange(1, 1_001)
reach = np.array([luck(games) for games in played])

plt.fill_between(played, 1 / 4 - reach, 1 / 4 + reach, color="0.85", label="\xB1 2 standard errors")
for run in won.reshape(-1, 1_000)[:8]:
    plt.plot(played, run.cumsum() / played, color="C0", linewidth=1)
plt.axhline(1 / 4, color="black", linestyle="--", label="par")
plt.axis((0, 1_000, 0, 0.5))
plt.xlabel("Games played")
plt.ylabel("Share of games won so far")
plt.legend()
plt.show()`,`class MyBot(Bot):
    def worth(self, card, view):
        if card == "milk":
            return 100
        return view.hand.count(card)

    def give(self, view, count):
        return sorted(view.hand, key=lambda card: self.worth(card, view))[:count]

    def grab(self, view, pile):
        return max(pile, key=lambda card: self.worth(card, view))`,`game = Game(4, seed=4150)
game.play(0, "roll")
view = game.view(0)

print("The dice say:", view.roll)
view.hand`,"MyBot().give(view, 2)","compare([MyBot(), *rivals], games=GAMES, seed=1, progress=False)",'Table(["You", MyBot(), Collector(), Collector()], lesson=True)',`class Planner(Bot):
    def worth(self, card, view):
        special = {"milk": 100, "wild": 50, "half_eaten": -1}
        return special.get(card, view.hand.count(card) + view.pile.count(card) / 2)

    def give(self, view, count):
        return sorted(view.hand, key=lambda card: self.worth(card, view))[:count]

    def grab(self, view, pile):
        return max(pile, key=lambda card: self.worth(card, view))

    def partner(self, view, seats):
        return view.milk_holder if view.milk_holder in seats else self.random.choice(seats)


compare([Planner(), *rivals], games=2 * GAMES, seed=1, progress=False)`,`fresh_seed = None  # any number that you have not tried

if fresh_seed is None:
    print("Choose a fresh seed when your bot is finished.")
else:
    print(compare([MyBot(), *rivals], games=4 * GAMES, seed=fresh_seed))`,"compare([CardCounter(), *rivals], games=GAMES // 2, seed=2, progress=False)",`entries = [MyBot(), Planner(), CardCounter(), Collector(), RandomBot()]
tournament(entries, games=GAMES // 2, seed=3, progress=False)`,'labs.Question("bot-why")','labs.Question("bot-par")','labs.Question("bot-error")','labs.Question("bot-games")',"labs.LengthLab([MyBot(), *rivals])",'labs.Question("bot-exit")',`from importlib.util import find_spec

import matplotlib.pyplot as plt
import pandas  # noqa: F401 (JupyterLite fetches only the libraries that a notebook names)
import scipy  # noqa: F401

from cookies_widget import Game, Table, classroom, labs, probability, simulate
from cookies_widget.bots import Collector
from cookies_widget.probability import estimate

plt.style.use(["tableau-colorblind10", {"figure.figsize": (8, 3.2)}])

bots = [Collector(), Collector(), Collector()]
GAMES = 20_000
if not find_spec("numba"):
    GAMES = 4_000
    print("Numba is not available here, so this lesson plays fewer games.")
    print("Your intervals will be wider, and your results will stray more from those in the text.")`,'labs.Question("ask-milk")',"classroom.HandIn(lesson=8)",`results = simulate(bots, games=GAMES, seed=8, progress=False)
seats = results.to_pandas(by="seat")
seats.head(6)`,`with_milk = seats[seats.dealt_milk]
estimate(with_milk.won)`,'labs.Comparison("ask-milk", simulation=with_milk.won)',`played = with_milk[with_milk.turns > 0]
lengths = played.groupby("dealt_set").turns.agg(estimate)
print(lengths.to_string())`,`for size, mean in lengths.items():
    plt.errorbar(size, mean.value, mean.high - mean.value, fmt="o", capsize=6, color="C0")
plt.xticks(lengths.index)
plt.ylim(0, 8)
plt.xlabel("Best set in the hand that is dealt the milk")
plt.ylabel("Mean turns to win")
plt.show()`,'labs.Question("ask-position")',`made_up = Game.from_hands(
    [
        ["jam"] * 4 + ["fortune", "sandwich", "milk"],
        ["jam"] + ["fortune"] * 3 + ["sandwich"] * 2 + ["wild"],
        ["jam"] + ["fortune"] * 2 + ["sandwich"] * 3 + ["half_eaten"],
    ]
)
onward = simulate(bots, games=GAMES, seed=8, start=made_up, progress=False)
made_up.hands()[0]`,'labs.Comparison("ask-position", simulation=onward.winners == 0)',`print("Turns still to play, simulated:", onward.mean)
print(f"Turns still to play, exact: {probability.expected_turns(bots, start=made_up):.2f}")`,"Table(Game.from_hands(made_up.hands()))",`turns = results.to_pandas(by="turn")
turns.head(6)`,`mine = seats[seats.seat == 0]
estimate(mine.won)`,'labs.Question("ask-why")','labs.Question("ask-filter")','labs.Question("ask-rows")','labs.Question("ask-exit")',`from cookies_widget import classroom

live = classroom.LiveClass()
live`,`board = classroom.Board()
board`,`classroom.read_rolls("""
group, amount, count
Red,   1,      4
Red,   2,      3
Red,   3,      2
Red,   all,    4
Red,   milk,   7
""")`,"print(classroom.mystery_die())",`code = ""

if code:
    display(classroom.reveal_die(code))`,"classroom.Handouts()",`guess = labs.Question(
    "You roll the amount die once. What is the chance of a 3?",
    predict=True,
    answer="1/6",
    mistakes={"1/5": "Count faces, not labels.", "1/3": "That is the chance of milk."},
    explanation="One of the six faces shows a 3.",
)
guess`,`dice = labs.DiceLab(after=guess)
dice`,"labs.Comparison(guess, mine=lambda: [roll.amount == 3 for roll in dice.rolls])",'labs.Question("Was your share of 3s the same after 10 rolls as after 1,000? Why?")',`labs.Question(
    "The die is rolled 120 times. How many 3s should you expect?",
    answer=20,
    unit="threes",
    mistakes={24: "Share the rolls among the faces, not the labels."},
    hint="Multiply the number of rolls by the chance of a 3.",
)`,`labs.Question(
    "Which is the most likely on one roll?",
    choices=["A number", "Milk", "All"],
    answer="A number",
    mistakes={"Milk": "Milk is on two faces. How many faces show a number?"},
    explanation="Three of the six faces show a number.",
)`,'labs.Question("milk-not")  # One of ours. To reword it, add: prompt="your own words"',"classroom.HandIn()"];function _(t){let e=t.shell.currentWidget;return e?.sessionContext&&e.content?.notebookConfig?e:void 0}var r=t=>t.model.sharedModel.getSource(),d=t=>t.content.widgets.filter(e=>e.model.type==="code"&&r(e).trim());function m(t,e){let n=t.model.getMetadata("tags");return Array.isArray(n)&&n.includes(e)}async function w(t,e){let n=`__import__('sys').modules['${e}'] and None`;return(await t.requestExecute({code:n,silent:!0,stop_on_error:!1}).done).content.status==="ok"}async function x(t){!t.isDisposed&&t.context.contentsModel?.writable&&await t.context.save()}async function g(t,e=1e4){let n=performance.now()+e;for(;!t()&&performance.now()<n;)await new Promise(s=>setTimeout(s,50))}function k(t){let e=new AbortController;for(let n of["wheel","touchmove","keydown","pointerdown"]){let s={signal:e.signal,passive:!0,capture:!0};t.content.node.addEventListener(n,()=>e.abort(),s)}return()=>e.signal.aborted}var Q="application/vnd.jupyter.widget-view+json",f=t=>t.model.type==="markdown"?/^#+(?= )/.exec(r(t))?.[0].length??0:0,C=t=>t.node.querySelector("[data-question]")?.dataset.status,H=t=>![void 0,"open"].includes(C(t)),q=t=>["open","wrong"].includes(C(t)??""),W=t=>t.content.widgets.filter(e=>!m(e,"optional")),h=t=>t.model.outputs?.toJSON().some(e=>e.data?.[Q])??!1,y=t=>t.content.widgets.findIndex(e=>e.node.querySelector(".cw-veiling"));function B(t){let e=d(t).filter(n=>r(n).includes("Question(")&&h(n));return g(()=>e.every(C),3e4)}async function P(t){let e=W(t),n=e.findLastIndex(H);for(let[s,o]of e.slice(0,n+1).entries())f(o)!==2||!o.headingCollapsed||(o.headingCollapsed=!1,await g(()=>!e[s+1]?.isHidden,2e3))}function G(t){let e=W(t).filter(c=>!c.isHidden),n=t.content.widgets[y(t)];if(!e.slice(0,n&&e.indexOf(n)).some(H))return e[0];let o=e.findIndex(c=>f(c)===2&&c.headingCollapsed),a=o<0?e:e.slice(0,o),i=a.findIndex(q);if(i>=0)return e.slice(0,i).findLast(f)??e[0];let l=a.findLastIndex(c=>f(c)===2);return(l<0||a.slice(l).some(C))&&o>=0?e[o]:e[Math.max(l,0)]}async function O(t,e){let n=t.content,s=n.widgets.indexOf(e);n.deselectAll(),n.activeCellIndex=s,await n.scrollToItem(s,"start").catch(()=>{}),e.node.scrollIntoView({block:"start"});let o=n.widgets.slice(s+1).find(i=>f(i)||q(i)),a=o&&!o.isHidden&&o.node.querySelector("[data-question]");a&&a.getBoundingClientRect().top>n.node.getBoundingClientRect().bottom-80&&a.scrollIntoView({block:"nearest"})}var ae=["editable","deletable"],ie=/^((from cookies_widget\S* import .*)?\n?)+$/,le=/^((\w+) = )?(labs\.[A-Z]|classroom\.[A-Z]|Table\()/,re=/^notebook:(insert-|change-cell-to-|cut-cell|paste-.*cell|delete-cell|merge-|split-|move-cell-|duplicate-|run-cell-and-insert|(un|re)do-cell)/,L=t=>/Question\([\s\S]*\banswer\s*=/.test(r(t)),A=t=>t.model.getMetadata("editable")===!1,T=t=>t.content.widgets.some(A)||d(t).some(e=>e.inputHidden&&L(e)),N=(t,e)=>re.test(e)&&t.content.widgets.some(n=>t.content.isSelectedOrActive(n)&&A(n));function D(t){for(let e of d(t).filter(L))e.inputHidden=!0}function Y(t){for(let e of t.content.widgets){for(let n of ae)e.model.deleteMetadata(n);e.inputHidden=!1}}function de({model:{outputs:t}}){let e=structuredClone(t?.toJSON()??[]);for(let{data:n}of e)n?.[Q]&&delete n["image/png"];t?.fromJSON(e)}function z(t){for(let e of t.content.widgets){let[n,s]=[e.model.type==="code",r(e).trim()],o=ie.test(s)||le.test(s)||L(e),a=n&&s!==""&&o&&!m(e,"raises-exception");e.model.setMetadata("deletable",!1),(a||!n||m(e,"optional"))&&e.model.setMetadata("editable",!1),e.inputHidden=a,h(e)&&de(e)}}function M(t){t.toggleClass("cw-lesson-locked",T(t)),t.toggleClass("cw-lesson-no-code",t.content.widgets.every(A));for(let e of t.content.widgets)e.node.classList.toggle("cw-cell-locked",A(e)),e.node.classList.toggle("cw-cell-optional",m(e,"optional")),e.node.classList.toggle("cw-cell-how-to-start",m(e,"how-to-start"))}var ce=new Set(p),me={starting:"Starting the lesson\u2026",changed:"This lesson's code is new or changed, so it waits for you to run it.",stopped:"Python has stopped. Your answers are kept."},V=t=>d(t).some(e=>r(e).includes("labs.Question(")),S=class{constructor(e,n){this.app=e;this.panel=n;let{content:s,sessionContext:o}=n,a=s.notebookConfig.windowingMode;s.notebookConfig={...s.notebookConfig,windowingMode:a==="contentVisibility"?a:"none",showEditorForReadOnlyMarkdown:!1,showHiddenCellsButton:!0},n.toggleClass("cw-lesson",!0),this.showOutputs(!1),D(n),M(n),this.notice.className="cw-lesson-notice",this.notice.role="status",s.node.append(this.notice),this.say("starting"),s.activeCellChanged.connect(()=>queueMicrotask(()=>this.stayAboveTheVeil())),s.node.addEventListener("click",i=>this.followClick(i),!0),o.statusChanged.connect((i,l)=>this.onStatus(l)),o.kernelChanged.connect(()=>o.ready.then(()=>this.start())),o.ready.then(()=>this.start())}app;panel;notice=document.createElement("div");busy=0;restarted="";awaitsFront=!1;cameToFront(){this.awaitsFront&&this.start()}async around(e){let{panel:n}=this,s=n.content.widgets[n.content.activeCellIndex],o=k(n);this.busy++,this.say("starting");try{if(!this.kernel){let l=n.content.model.defaultKernelName||void 0;await n.sessionContext.changeKernel({name:l})}let a=e();this.showOutputs(!0),s&&O(n,s);let i=await a;return this.kernel&&await w(this.kernel,"cookies_widget"),await this.resume(o),await x(n),i}catch(a){throw this.kernel?this.say():this.pause("stopped"),a}finally{this.busy--}}get kernel(){let e=this.panel.sessionContext.session?.kernel;return e?.status==="dead"?void 0:e}onStatus(e){e==="restarting"||e==="autorestarting"?(this.restarted!=="autorestarting"&&(this.restarted=e),this.restarted==="restarting"&&this.say("starting")):e==="dead"?this.pause("stopped"):e==="idle"&&this.restarted&&(this.restarted==="autorestarting"?this.pause("stopped"):this.start(),this.restarted="")}async start(){let{app:e,panel:n,kernel:s}=this;if(n.isDisposed||this.busy)return;if(!s)return this.pause("stopped");let o=k(n);await s.info;let a=await w(s,"cookies_widget").catch(()=>{});if(a===void 0||n.isDisposed||this.busy)return;let i=d(n),l=i.every(u=>ce.has(r(u)));if(a&&i.some(h))return this.resume(o);if(!l){for(let u of i.filter(h))u.model.clearExecution?.();return this.showOutputs(!0),this.pause("changed")}this.awaitsFront=e.shell.currentWidget!==n,this.awaitsFront||await e.commands.execute("notebook:run-all-cells")}async resume(e){let{panel:n}=this;this.showOutputs(!0),this.say("starting"),await B(n),await P(n),this.say(),await new Promise(requestAnimationFrame);let s=G(n);s&&!e()&&await O(n,s)}pause(e){if(this.panel.isDisposed)return;this.say(e);let n=this.notice.appendChild(document.createElement("button"));n.textContent=e==="changed"?"Run the lesson":"Carry on",n.onclick=()=>this.app.commands.execute("notebook:run-all-cells")}showOutputs(e){this.panel.toggleClass("cw-lesson-unchecked",!e)}say(e){this.notice.textContent=e?me[e]:"",this.panel.toggleClass("cw-lesson-starting",e==="starting")}stayAboveTheVeil(){let{content:e}=this.panel,n=y(this.panel);this.busy||n<0||e.activeCellIndex<=n||(e.activeCellIndex=n,setTimeout(()=>e.widgets[n]?.node.scrollIntoView({block:"nearest"}),100))}followClick({target:e}){let s=e.closest(".jp-showHiddenCellsButton")?.closest(".jp-Cell"),o=e.closest(".cw-table");requestAnimationFrame(()=>{s?.scrollIntoView({block:"start"}),o&&o.clientHeight<=this.panel.content.node.clientHeight&&o.scrollIntoView({block:"nearest"})})}};var $=`/* biome-ignore-all lint/complexity/noImportantStyles: Lab sets these inline, or as important */
.cw-lesson .jp-Cell {
  content-visibility: visible !important;
  contain: none !important;
}

.cw-lesson .jp-Cell.cw-cell-how-to-start,
.cw-lesson-notice:empty {
  display: none;
}

.cw-print-frame {
  position: fixed;
  width: 0;
  height: 0;
  border: 0;
}

/* Saved outputs may be those of a kernel that is gone, and then say "model not found". */
.cw-lesson-unchecked .jp-Cell-outputWrapper {
  display: none;
}

/* Each widget would ask the student to run the cells, which the lesson is about to do. */
.cw-lesson-starting .cw .cw-notice[data-trouble="gone"] {
  display: none;
}

.cw-lesson-notice {
  position: absolute;
  z-index: 10;
  bottom: 16px;
  left: 50%;
  translate: -50%;
  width: max-content;
  max-width: calc(100% - 64px);
  padding: 12px 20px;
  border-radius: 12px;
  background: #ffc53d;
  color: #33210f;
  font: 600 16px / 1.5 var(--jp-ui-font-family);
  box-shadow: 0 4px 16px #0004;
}

.cw-lesson-notice button {
  margin-left: 14px;
  padding: 8px 16px;
  border: 0;
  border-radius: 8px;
  background: #33210f;
  color: #fff;
  font: inherit;
  cursor: pointer;
}

.cw-lesson .jp-MarkdownOutput {
  max-width: 820px;
  font-size: 16px;
}

.cw-lesson .jp-MarkdownOutput img {
  height: auto;
  margin: 0;
}

.cw-lesson .jp-MarkdownOutput :is(p, h1, h2, h3) {
  margin-block: 0.45em;
}

.cw-lesson .jp-MarkdownOutput mjx-container[display] {
  overflow: auto hidden;
}

@media (max-width: 600px) {
  .cw-lesson .jp-MarkdownOutput h1 {
    font-size: 24px;
  }

  .cw-lesson .jp-MarkdownOutput mjx-container[display] {
    font-size: 85% !important;
  }
}

.cw-lesson .cw-cell-optional .jp-MarkdownOutput h3 {
  color: var(--jp-content-font-color2);
  font-size: 16px;
}

/* A locked lesson reads as a page: no code that only makes a widget, and no handles to drag. */
.cw-lesson-locked .jp-CodeCell .jp-Cell-inputWrapper .jp-Placeholder,
.cw-lesson-locked .cw-cell-locked :is(.jp-Collapser, .jp-cell-toolbar, .jp-InternalAnchorLink),
.cw-lesson-no-code :is(.jp-InputPrompt, .jp-OutputPrompt, .jp-OutputArea-promptOverlay),
.cw-lesson-no-code .jp-Notebook-footer,
.cw-lesson-no-code
  .jp-Toolbar-item:is(
    [data-jp-item-name="insert"],
    [data-jp-item-name="cut"],
    [data-jp-item-name="copy"],
    [data-jp-item-name="paste"],
    [data-jp-item-name="run"],
    [data-jp-item-name="cellType"]
  ) {
  display: none;
}

.cw-lesson-locked .cw-cell-locked .jp-InputPrompt {
  pointer-events: none;
}

.cw-lesson-locked .cw-cell-locked .jp-OutputPrompt {
  visibility: hidden;
}

.cw-lesson-locked .jp-Notebook .jp-Cell.cw-cell-locked {
  padding-block: 0;
  outline: none !important;
  box-shadow: none !important;
}

.cw-lesson-locked .cw-cell-locked .jp-MarkdownOutput {
  border-color: transparent !important;
}

.cw-lesson-no-code .jp-Notebook .jp-Cell {
  padding-inline: clamp(0px, 4vw - 16px, 40px);
}

/* Lab calls it "3 cells hidden". */
.cw-lesson .jp-Cell .jp-showHiddenCellsButton {
  height: 36px;
  margin-block: 0 8px;
  padding: 0 22px;
  border: 1px solid #8a6100;
  border-radius: 10px;
  background: #ffc53d !important;
  color: #33210f;
  font: 600 15px var(--jp-ui-font-family);
  cursor: pointer;
}

.cw-lesson-no-code .jp-Cell .jp-showHiddenCellsButton {
  margin-left: 4px;
}

/* Only the next step's button stands out. */
.cw-lesson .jp-Cell.cw-cell-optional .jp-showHiddenCellsButton,
.cw-lesson
  .jp-Cell:not(.cw-cell-optional, .lm-mod-hidden):has(> .jp-showHiddenCellsButton)
  ~ .jp-Cell
  .jp-showHiddenCellsButton {
  border-color: var(--jp-border-color0);
  background: none !important;
  color: var(--jp-ui-font-color1);
}

.cw-lesson .jp-showHiddenCellsButton > * {
  display: none;
}

.cw-lesson .jp-showHiddenCellsButton::after {
  content: "Open";
  align-self: center;
}
`;var ue=new Map([["00_play.ipynb",{line:/^(from cookies_widget import Table|(table = )?Table\([3-8]?\)|table)? *(#[ -~]*)?$/,module:"cookies_widget._table.widget",drawn:".cw-felt"}],["class_board.ipynb",{line:/^(from cookies_widget import classroom|((live|board) = )?classroom\.(LiveClass|Board|Handouts)\(\)|live|board)?$/,module:"cookies_widget.classroom._live.live_class",drawn:".cw button"}]]),F=t=>ue.get(t.context.path.replace(/.*[/:]/,""));function U(t,{line:e}){let n=d(t),s=o=>{let a=r(o).split(`
`);return a.some(i=>/^[^#]*\(/.test(i))&&a.every(i=>e.test(i))};return n[0]&&s(n[0])?n.filter(s):[]}async function E(t,e,n){let s=k(t),[o]=d(t);if(await n,!o||s())return;let a=t.content;n&&(a.activeCellIndex=a.widgets.indexOf(o),await a.scrollToItem(a.activeCellIndex,"start").catch(()=>{})),await g(()=>s()||o.node.querySelector(e.drawn),12e4),await new Promise(requestAnimationFrame),s()||o.node.querySelector(".cw")?.scrollIntoView({block:"nearest"})}async function J(t,e,n){await e.sessionContext.ready;let s=e.sessionContext.session?.kernel;if(!s||!U(e,n).length||(E(e,n),await s.info,await w(s,n.module)))return!0;let o=U(e,n);if(t.shell.currentWidget!==e||!o[0])return!1;if(o[0].model.executionState==="running")return!0;let a=e.content;a.deselectAll(),a.activeCellIndex=a.widgets.indexOf(o[0]);for(let l of o.slice(1))a.select(l);let i=t.commands.execute("notebook:run-cell");return o.length>1&&E(e,n,i),await i,await x(e),!0}function K(t,e,n){let s=document.createElement("a");s.href=`data:${n};charset=utf-8,${encodeURIComponent(e)}`,s.download=t,s.click()}var X=`body {
  max-width: 900px;
  margin: 24px auto;
  padding: 0 16px;
  background: #fff;
  color: #222;
  font:
    16px / 1.5 system-ui,
    sans-serif;
  print-color-adjust: exact;
}

.name {
  width: 20em;
  max-width: 100%;
  border-bottom: 1px solid;
}

img,
svg {
  max-width: 100%;
}

h1,
h2,
h3 {
  break-after: avoid;
}

body .cw {
  margin-block: 12px;
  break-inside: avoid;
  pointer-events: none;
}

body .cw .cw-button {
  display: none;
}

pre {
  white-space: pre-wrap;
  overflow-wrap: anywhere;
}

.code {
  padding: 8px 12px;
  border: 1px solid #bbb;
  border-radius: 6px;
  background: #fff;
}

table {
  border-collapse: collapse;
}

.jp-RenderedHTMLCommon > table :is(td, th) {
  padding: 4px 12px;
  border: 1px solid #bbb;
}

math[display="block"] {
  margin-block: 12px;
}
`;var he="default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'",be=".jp-MarkdownOutput, .jp-OutputArea-output",we=".jp-InternalAnchorLink, .cw-table, .cw-notices, script";function j(t,e,n=""){return Object.assign(document.createElement(t),{className:e,textContent:n})}function ge(t){let e=t.cloneNode(!0);for(let n of e.querySelectorAll("input"))n.toggleAttribute("checked",n.checked),n.setAttribute("value",n.value),n.readOnly=!0;for(let n of e.querySelectorAll("mjx-container"))n.replaceWith(n.querySelector("math")??n);for(let n of e.querySelectorAll("a[href*='.ipynb']"))n.replaceWith(...n.childNodes);for(let n of e.querySelectorAll(we))n.remove();return e}function ke(t){let e=[...t.node.querySelectorAll(be)].map(ge);return t.model.type==="code"&&!t.inputHidden?[j("pre","code",r(t)),...e]:e}function ye(){let e=[...document.querySelectorAll("style")].flatMap(n=>n.sheet??[]).flatMap(n=>[...n.cssRules]).flatMap(n=>n instanceof CSSMediaRule&&n.conditionText==="print"?[...n.cssRules]:[n]).map(n=>n.cssText).filter(n=>n.includes(".cw"));return[...new Set(e.reverse())].reverse().join(`
`)}async function Z(t){await P(t);for(let a=0;a<3;a++)await new Promise(requestAnimationFrame);let e=t.content.widgets,n=e.slice(0,y(t)+1||void 0).filter(a=>!a.isHidden&&!a.headingCollapsed).filter(a=>!m(a,"hand-in")&&!m(a,"how-to-start")),s=e.find(f),o=document.implementation.createHTMLDocument(s&&r(s).split(`
`)[0]?.replace(/^#+ /,""));return o.documentElement.lang="en",o.head.insertAdjacentHTML("afterbegin",`<meta charset="utf-8"><meta name="viewport" content="width=device-width">
     <meta http-equiv="Content-Security-Policy" content="${he}">`),o.head.append(j("style","",`${ye()}
${X}`)),o.body.append(j("p","name","Name:"),...n.flatMap(ke)),`<!doctype html>
${o.documentElement.outerHTML}`}async function I(t){let e=t.context.path.replace(/.*[/:]/,"").replace(/\.ipynb$/,"");K(`${e}-my-work.html`,await Z(t),"text/html")}async function R(t){document.querySelector(".cw-print-frame")?.remove();let e=j("iframe","cw-print-frame");e.title="The lesson, to print",e.srcdoc=await Z(t),e.onload=()=>e.contentWindow?.print(),document.body.append(e)}var ne="cookies-widget-start",ee=/^notebook:(run-all-cells|restart-run-all|run-all-below)$/,ve=760,v=new WeakMap;function _e(t){let e=()=>{let o=_(t);return o&&v.has(o)?o:void 0},n={"cookies-widget:print":[()=>"Print",R],"cookies-widget:download":[()=>"Download",I],"cookies-widget:toggle-lock":[o=>T(o)?"Unlock":"Lock for students",o=>{(T(o)?Y:z)(o),M(o),s()}]},s=()=>{for(let o in n)t.commands.notifyCommandChanged(o)};for(let[o,[a,i]]of Object.entries(n)){let l=u=>{let c=e();return c&&u(c)};t.commands.addCommand(o,{label:()=>l(a)??"",isVisible:()=>e()!==void 0,execute:()=>l(i)})}return s}function xe(t,e){return(n,s)=>{let o=_(t),a=o&&v.get(o),i=()=>e(n,s),l=o&&F(o);if(l&&ee.test(n)){let b=i();return E(o,l,b),b}if(!o||!a)return i();if(ee.test(n))return a.around(i);let u=()=>d(o).every(b=>o.content.isSelectedOrActive(b));if(n.startsWith("notebook:run-cell")&&d(o).length>1&&u())return a.around(()=>e("notebook:run-all-cells"));if(N(o,n))return e("apputils:notify",{message:"This lesson is locked. To change it, press Unlock in the toolbar.",type:"info",options:{autoClose:4e3}});let c=n==="notebook:export-to-format"&&s?.format;return c==="html"?I(o):n==="apputils:print"||c==="pdf"||c==="webpdf"?R(o):i()}}function Ce(t){document.head.append(Object.assign(document.createElement("style"),{textContent:$}));let e=_e(t);t.commands.execute=xe(t,t.commands.execute.bind(t.commands));let n=new WeakSet;async function s(){let o=_(t);if(innerWidth<ve&&t.shell.collapseLeft?.(),!o)return;await o.context.ready,v.has(o)?v.get(o)?.cameToFront():V(o)&&(v.set(o,new S(t,o)),t.shell.collapseLeft?.()),e();let a=F(o);a&&!n.has(o)&&(n.add(o),await o.revealed,await J(t,o,a)||n.delete(o))}t.restored.then(()=>{t.shell.currentChanged?.connect(s),s()})}var Pe={id:`${ne}:plugin`,autoStart:!0,activate:Ce},te=window;te._JUPYTERLAB??={};te._JUPYTERLAB[ne]={init(){},get:async()=>()=>({__esModule:!0,default:Pe})};})();
