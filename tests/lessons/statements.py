"""Each statement of the lessons that holds a figure, with that figure worked out here.

A figure that is typed in, not computed, is one that the lesson chooses or a formula's own.
"""

from fractions import Fraction as F
from functools import cache
from math import comb

import numpy as np
from scipy import stats

from cookies_widget import Game, Rules, probability, simulate
from cookies_widget._engine.cards import FLAVORS, deck
from cookies_widget._lessons.bank.lesson6 import WELDON
from cookies_widget._lessons.bank.lesson8 import HANDS
from cookies_widget._lessons.questions import by_key
from cookies_widget.bots import Collector

DIE, THREE = Rules().amount_die, [Collector()] * 3
FACES, MILKS = len(DIE), DIE.count("milk")
MILK = F(MILKS, FACES)
MISS = 1 - MILK
CATCHES = f"about {0.95 * 20:.0f} times in 20"
QUICK = 0.9  # the goal of lesson 5's design task


def row(*entries):
    return "| " + " | ".join(str(entry).replace("_", " ") for entry in entries) + " |"


def lesson_1():
    few, many = probability.milk_count(20), probability.milk_count(600)
    labels = len(set(DIE))
    return [
        "about 20 rolls",
        "Short of 20 rolls?",
        row("The die shows", *range(1, 7)),
        row("Amount die", *DIE),
        f"there are {FACES} faces, and {MILKS} of them show milk",
        f"= {MILKS}/{FACES} = {MILK}",
        f"Why not 1/{labels}?",
        "Why not 1/2?",
        f"really has a chance of 1/{labels}",
        "At least 95% of them land on these bars",
        f"between {few.quantile(0.025) / 20:.0%} and {few.quantile(0.975) / 20:.0%} in 20 rolls",
        f"saw {few.quantile(0.025)} milks and a table that saw {few.quantile(0.975)}",
        f"between {many.quantile(0.025) / 600:.0%} and {many.quantile(0.975) / 600:.0%} in 600",
        f"Milk is on {MILKS} of {FACES} faces, so its chance is {MILK}",
    ]


def lesson_2():
    actions = Rules().action_die
    squares, toss = len(actions) * FACES, F(actions.count("toss"), len(actions))
    swap = F(actions.count("swap"), len(actions))
    both, left = F(probability.roll("toss", "milk")), F(probability.roll("pass_left", 2))
    return [
        "about 100 rolls",
        f"{len(actions)} × {FACES} = {squares} equally likely squares",
        f"P(toss the milk) = {squares * both}/{squares} = {both} P(pass 2 left) = {left}",
        f"are tosses: that is {squares * toss}.",
        f"show milk: that is {squares * both}.",
        f"P(toss) × P(milk) = {toss} × {MILK} = {both}",
        f"P(swap or toss) = {squares * swap}/{squares} + {squares * toss}/{squares} = "
        f"{squares * (swap + toss)}/{squares} = {swap + toss}",
        f"a grid of {squares} equally likely squares",
        f'milk" covers {squares * both} of them, and "pass 2 left" covers {squares * left}.',
    ]


def lesson_3():
    tables, within = MISS.denominator**6, F(probability.milk_within(3))
    ways = MISS.denominator**3
    dry, wait = tables * MISS**5, F(probability.milk_wait().mean)
    return [
        f"It still has {FACES} faces, and {MILKS} of them still show milk",
        f"= P(milk) = {MILKS}/{FACES} = {MILK}",
        f"picture {tables} tables",
        f"About {dry} of them get five misses",
        f"about {dry * MILK} roll milk next, and about {dry * MISS} miss again",
        f"{{{dry * MILK}}}{{{dry * MILK} + {dry * MISS}}} = {dry * MILK}/{dry} = {MILK}",
        "waits of 3 turns or fewer",
        *(
            row(f"{n:,}", f"{n * MILK // 1:,}", f"{n + 5:,}", f"{float(n * MILK / (n + 5)):.1%}")
            for n in (30, 300, 3000)
        ),
        "Does any bar reach 100%?",
        f"can go in {ways} equally likely ways",
        f"The {ways * within} with milk are ringed, and {ways * MISS**3} are all misses",
        f"Adding gives {MILK} + {MILK} + {MILK} = {3 * MILK}",
        f"P(no milk in 3 turns) = {MISS} × {MISS} × {MISS} = {MISS**3}",
        f"P(at least one milk) = 1 - {MISS**3} = {within}",
        "creeps toward 100%",
        f"In 600 turns you expect about {600 * MILK} milks",
        f"those 600 turns are cut into about {600 * MILK} waits",
        f"average wait = 600/{600 * MILK} = {wait} turns",
        f"its chance is still {MILK}",
        f"take it away from 1. Three turns give {within}",
        f"average wait is {wait} turns",
    ]


def lesson_4():
    cards, wins = deck(FLAVORS[:4]), F(probability.winning_deal(4))
    size, hands = len(cards), f"{comb(len(cards) - 1, 6):,}".replace(",", "{,}")
    helps = cards.count(FLAVORS[0]) + cards.count("wild")
    rest = size - 1 - helps
    one_flavor = comb(helps, 5) * rest + comb(helps, 6)
    return [
        f"share {size} cards: six cookies each of four flavors, two wilds, one half-eaten",
        "deal about 20 times",
        f"its 95% interval, made in a way that catches the true probability {CATCHES}",
        f"Its other {size // 4 - 1} cards come from the other {size - 1}: "
        f"C({size - 1}, 6) = {hands}",
        f"Then {helps} cards help (six fortunes and two wilds), and the other {rest} do not",
        f"C({helps}, 5) × {rest} + C({helps}, 6) = {one_flavor}",
        rf"\frac{{4 × {one_flavor}}}{{{hands}}} = {wins} ≈ {float(wins):.1%}",
        f"deals {float(1 / wins):.0f} games",
        f"same {wins * comb(size - 1, 6) // 1:,} winning hands",
        f"misses the milk with probability {1 - F(1, 4)}",
        f"miss it with probability (3/4)^4 ≈ {(3 / 4) ** 4:.0%}",
        f"probability {wins}, or about {float(wins):.1%}",
    ]


def lesson_5():
    exact = probability.game_length(THREE)
    actions = ["swap", "pass_left", "pass_right", "toss"]
    fastest, slowest = (
        probability.expected_turns(THREE, Rules(action_die=[*actions, spare, spare]))
        for spare in ("toss", "swap")
    )
    chain = probability.game_chain(THREE)
    states = len(chain.start)
    tables = int(repr(chain).split(" on ")[1].split()[0].replace(",", ""))
    return [
        f"its 95% interval, made in a way that catches the true mean {CATCHES}",
        f"they are {max(exact, key=exact.get)} turns, {exact.median} turns and {exact.mean:.2f} "
        "turns",
        "cannot take fewer than 0 turns",
        "E[T] = " + " + ".join(f"{t} · P(T={t})" for t in (1, 2)),
        f"from {fastest:.1f} turns, with two more tosses, to {slowest:.1f} turns",
        f"With probability {MILK} you are done. With probability {MISS} you are back",
        f"E = 1 + {MISS} E, so E = {1 / MILK}",
        r"(I - Q)\,t = \mathbf{1}",
        f"Of the {tables:,} tables, {tables - states} are already won",
        f"That leaves {states:,} equations",
        f"need {exact.mean:.5f} turns",
        r"Q^k\,\mathbf{1}",
        f"{QUICK:.0%} of games are over by turn 8",
        f"For three Collectors it gives {exact.mean:.2f} turns",
    ]


def lesson_6():
    milks, usual = stats.binom(60, float(MILK)), 60 * MILK
    far, throws = milks.cdf(15) + milks.sf(24), sum(WELDON)
    share = np.arange(11) @ WELDON / (12 * throws)
    return [
        f"the probability of milk is {MILK}",
        f"One test is 60 rolls. Make three tests. Then let the computer make a thousand more. "
        f"The shaded tails are at least as far from {usual}",
        f"miss {usual} by 5 or more",
        f"exactly {usual} milks only {milks.pmf(20):.1%} of the time, so missing {usual}",
        f"For {usual + 5} milks in 60 rolls it is {far:.1%}",
        f"= C(60, k) ({MILK})^k ({MISS})^{{60-k}}",
        "usually 5%",
        f"accuses up to 1 fair die in {1 / 0.05:.0f}",
        "Roll it 60 times, simulate, and give your verdict. Then roll it 600 times",
        "a die with 40% milk",
        r"\sqrt{\frac{p\,(1-p)}{n}}",
        f"two of those about {stats.norm.cdf(2) - stats.norm.cdf(-2):.0%}",
        f"In 1894 the biologist W. F. R. Weldon reported on {throws:,} throws of 12 ordinary dice",
        f"about {1000 * (share - 1 / 3):.0f} extra fives and sixes in every 1,000",
        r"\chi^2 = \sum \frac{(observed - expected)^2}",
        f"Fair dice average {stats.chi2(len(WELDON) - 1).mean():.0f} here",
        f"throws with {len(WELDON) - 1} or more",
        "Try 40 milks in 90 rolls",
    ]


def lesson_7():
    par = F(1, 4)
    return [
        "RandomBot in seat 0",
        f"wins about {float(by_key('bot-random').answer()):.0%} of its games",
        f"four players, so par is {par}",
        "matches of 20",
        f"Each game is won with probability {par}",
        rf"P(7 or more wins) = \sum_{{k=7}}^{{20}} C(20, k) ({par})^k ({1 - par})^{{20-k}}",
        r"\sqrt{\frac{p\,(1-p)}{n}}",
    ]


def lesson_8():
    seats = simulate(THREE, 200_000, seed=1).to_pandas(by="seat")
    played = seats[seats.dealt_milk & (seats.turns > 0)]
    means = played.groupby("dealt_set").turns.mean()
    return [
        f"wins about {seats[seats.dealt_milk].won.mean():.0%} of its games, where par is {F(1, 3)}",
        f"about {round(2 * means[2]) / 2} turns from a set of 2",
        f"about {means[3]:.0f} turns from a set of 3",
        f"about {means[4]:.0f} turns from a set of 4",
        f"wins only about {float(by_key('ask-position').answer()):.0%} of the time",
        f"{probability.expected_turns(THREE, start=Game.from_hands(HANDS)):.2f} more turns",
        f"against {probability.expected_turns(THREE):.2f} from a fresh deal",
        "The deal is turn 0",
    ]


@cache
def statements(lesson):
    return globals()[f"lesson_{lesson}"]()
