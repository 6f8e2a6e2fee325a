/* Built from frontend/hosts/jupyterlab/ and the code of notebooks/. */
"use strict";(()=>{var u=[`from cookies_widget import Table

table = Table()
table`,"from cookies_widget import Table, classroom, labs",'labs.Question("milk-chance")','labs.Question("milk-steadier")',"classroom.HandIn(lesson=1)",`table = Table(hide_odds=True)
table`,"classroom.TallyPad()",'labs.DiceLab(table, after="milk-chance", exact=False)','labs.Comparison("milk-chance")',`from fractions import Fraction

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
    print(f"milk by turn {turns:>2}: {float(chance):.2%}")`,'labs.Question("milk-in-two")','labs.Question("wait-commonest")','labs.Question("wait-ninety")','labs.Question("wait-exit")',"classroom.HandIn(lesson=3)",'labs.Question("deal-chance")',`deals = labs.DealLab(after="deal-chance")
deals`,'labs.Comparison("deal-chance", mine=lambda: deals.wins, simulation=deals.simulate)',`import random
from math import comb

FLAVORS = ["chocolate_chip", "sandwich", "gingerbread", "fortune"]
others = 6 * FLAVORS + ["wild", "wild", "half_eaten"]
luck = random.Random(4)  # a fixed seed gives the same shuffles each time


def has_set(hand):
    return max(hand.count(flavor) for flavor in FLAVORS) + hand.count("wild") >= 5


wins = sum(has_set(luck.sample(others, 6)) for _ in range(2_000))
print(f"Simulated: {wins} wins in 2,000 deals")
print(f"Exact: {4 * (comb(8, 5) * 19 + comb(8, 6)):,} of {comb(27, 6):,} hands")`,'labs.Question("deal-reversed")',"labs.TwoWayTable()",'labs.Comparison("deal-reversed")','labs.Question("deal-why")','labs.Question("deal-exclusive")','labs.Comparison("deal-exclusive")','labs.Question("deal-hands")','labs.Question("deal-three")','labs.Question("deal-neighbor")','labs.Question("deal-exit")',"classroom.HandIn(lesson=4)",'labs.Question("length-mean")','labs.Question("length-shorter")',`table = Table(3, hide_odds=True)
table`,`games = labs.GamesLab(after="length-mean")
games`,'labs.GamesLab(show="balance", after="length-shorter")','labs.Comparison("length-mean", simulation=games.simulate)','labs.Comparison("length-shorter")','labs.Question("length-why")','labs.Question("length-random")','labs.Question("length-die")','labs.LengthLab(3, change="strategy", after="length-random")','labs.Comparison("length-random", simulation=lambda: games.simulate("RandomBot"))','labs.LengthLab(3, change="faces", after="length-die")','labs.Comparison("length-die")',"labs.ChainLab()",'labs.GamesLab(show="exact", after="length-mean")',`from fractions import Fraction

A = Fraction(1800, 281)
C = 1 + Fraction(8, 9) * A
B = 1 + Fraction(8, 9) * C

print(f"A = {float(A):.2f}, B = {float(B):.2f}, C = {float(C):.2f} turns")
print("The first equation holds too:", 1 + Fraction(7, 9) * B == A)`,`def exact_mean():
    import numpy as np
    from scipy import linalg

    from cookies_widget import bots, probability

    chain = probability.game_chain([bots.Collector()] * 3)
    Q = chain.moves.toarray()
    waits = linalg.solve(np.eye(len(Q)) - Q, np.ones(len(Q)))
    return chain.start @ waits`,'labs.Question("length-weighted")','labs.Question("length-first-step")','labs.Question("length-two-states")',`lab = labs.LengthLab(4)
lab`,'labs.Question("length-exit")',"classroom.HandIn(lesson=5)",'labs.Question("fair-surprise")',`fair = labs.TestLab(after="fair-surprise")
fair`,`labs.Comparison(
    "fair-surprise",
    mine=lambda: [abs(milks - 20) >= 5 for milks in fair.milks],
    simulation=lambda: [abs(milks - 20) >= 5 for milks in fair.simulate()],
)`,`from math import comb


def p_value(milks, rolls):
    """How often a fair die is at least this far from a third, in either direction."""
    as_far = [k for k in range(rolls + 1) if abs(3 * k - rolls) >= abs(3 * milks - rolls)]
    return sum(comb(rolls, k) * 2 ** (rolls - k) for k in as_far) / 3**rolls


for milks in [22, 25, 28, 31]:
    print(f"{milks} milks in 60 rolls: p-value {p_value(milks, 60):.3f}")`,`mystery = labs.TestLab([60, 600], mystery="DIE1-Y6YNX-XQHCW-SNE4B")
mystery`,'labs.Question("fair-why")',"labs.PowerLab()",'labs.Question("fair-weldon")','labs.Comparison("fair-weldon")',`observed = [185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 18]
chances = [comb(12, k) * (1 / 3) ** k * (2 / 3) ** (12 - k) for k in range(10)]
expected = [sum(observed) * chance for chance in [*chances, 1 - sum(chances)]]

chi_square = sum((o - e) ** 2 / e for o, e in zip(observed, expected, strict=True))
print(f"Weldon's chi-square: {chi_square:.2f}")`,"labs.TestLab(calculator=True)",'labs.Question("fair-p-value")','labs.Question("fair-alarms")','labs.Question("fair-more-rolls")','labs.Question("fair-exit")',"classroom.HandIn(lesson=6)",`from importlib.util import find_spec
from math import comb, sqrt

from cookies_widget import (
    Game,
    Table,
    check_choices,
    classroom,
    compare,
    labs,
    simulate,
    tournament,
)
from cookies_widget.bots import Bot, CardCounter, Collector, RandomBot

rivals = [Collector(), Collector(), Collector()]
GAMES, MANY_GAMES = 2_000, 40_000
if not find_spec("numba"):
    GAMES, MANY_GAMES = 400, 5_000
    print("Numba is not available here, so this lesson plays fewer games.")
    print("Your intervals will be wider, and your results will stray more from those in the text.")`,"labs.ChoiceLab()",'labs.Question("bot-random")',"classroom.HandIn(lesson=7)",`my_games = labs.Trials(
    "Play ten games",
    lambda: simulate([RandomBot(), *rivals[:2]], games=10).winners == 0,
    counted="won by the RandomBot",
)
my_games`,`labs.Comparison(
    "bot-random",
    mine=lambda: my_games.outcomes,
    simulation=lambda: (
        simulate([RandomBot(), *rivals[:2]], MANY_GAMES, progress=False).winners == 0
    ),
)`,'labs.Question("bot-streak")',`def wins_in_matches():
    import numpy as np

    equals = simulate([Collector()] * 4, games=MANY_GAMES, progress=False)
    my_seat = np.random.default_rng().integers(4, size=MANY_GAMES)
    return (equals.winners == my_seat).reshape(-1, 20).sum(axis=1)`,'labs.Comparison("bot-streak", simulation=lambda: wins_in_matches() >= 7)',`streak = sum(comb(20, k) * (1 / 4) ** k * (3 / 4) ** (20 - k) for k in range(7, 21))
print(f"P(7 or more wins in 20) = {streak:.1%}")`,`def luck(games):
    """Two standard errors: how far a bot at par can stray in this many games."""
    return 2 * sqrt(1 / 4 * 3 / 4 / games)


for games in [20, 200, 2_000, 20_000]:
    print(f"{games:6,} games: from {1 / 4 - luck(games):.1%} to {1 / 4 + luck(games):.1%}")`,`class MyBot(Bot):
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
view.hand`,`labs.Experiment(
    "Ask my bot",
    lambda: MyBot().give(view, 2),
)`,`labs.Experiment(
    "Test my bot",
    lambda: compare([MyBot(), *rivals], games=GAMES, seed=1, progress=False),
)`,`labs.Experiment(
    "Mark my bot's choices",
    lambda: check_choices(MyBot(), games=5),
)`,'Table(["You", MyBot(), Collector(), Collector()], lesson=True)',`class Planner(Bot):
    def worth(self, card, view):
        special = {"milk": 100, "wild": 50, "half_eaten": -1}
        return special.get(card, view.hand.count(card) + view.pile.count(card) / 2)

    def give(self, view, count):
        return sorted(view.hand, key=lambda card: self.worth(card, view))[:count]

    def grab(self, view, pile):
        return max(pile, key=lambda card: self.worth(card, view))

    def partner(self, view, seats):
        return view.milk_holder if view.milk_holder in seats else self.random.choice(seats)


labs.Experiment(
    "Test the Planner",
    lambda: compare([Planner(), *rivals], games=2 * GAMES, seed=1, progress=False),
)`,`fresh_seed = None  # any number that you have not tried

labs.Experiment(
    "Run the final",
    lambda: compare([MyBot(), *rivals], games=4 * GAMES, seed=fresh_seed, progress=False),
)`,`labs.Experiment(
    "Test the CardCounter",
    lambda: compare([CardCounter(), *rivals], games=GAMES // 2, seed=2, progress=False),
)`,`labs.Experiment(
    "Hold the tournament",
    lambda: tournament(
        [MyBot(), Planner(), CardCounter(), Collector(), RandomBot()],
        games=GAMES // 2,
        seed=3,
        progress=False,
    ),
)`,'labs.Question("bot-why")','labs.Question("bot-par")','labs.Question("bot-error")','labs.Question("bot-games")',"labs.LengthLab([MyBot(), *rivals])",'labs.Question("bot-exit")',`from importlib.util import find_spec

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
print(f"Turns still to play, exact: {probability.expected_turns(bots, start=made_up):.2f}")`,"Table(Game.from_hands(made_up.hands()))",'labs.Question("ask-plan")',`turns = results.to_pandas(by="turn")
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
)`,'labs.Question("milk-not")  # One of ours. To reword it, add: prompt="your own words"',"classroom.HandIn()"];function C(n){let e=n.shell.currentWidget;return e?.sessionContext&&e.content?.notebookConfig?e:void 0}var d=n=>n.model.sharedModel.getSource(),m=n=>n.content.widgets.filter(e=>e.model.type==="code"&&d(e).trim());function h(n,e){let t=n.model.getMetadata("tags");return Array.isArray(t)&&t.includes(e)}async function g(n,e){let t=`__import__('sys').modules['${e}'] and None`;return(await n.requestExecute({code:t,silent:!0,stop_on_error:!1}).done).content.status==="ok"}async function p(n){!n.isDisposed&&n.context.contentsModel?.writable&&await n.context.save()}async function w(n,e=1e4){let t=performance.now()+e;for(;!n()&&performance.now()<t;)await new Promise(s=>setTimeout(s,50))}function k(n){let e=new AbortController;for(let t of["wheel","touchmove","keydown","pointerdown"]){let s={signal:e.signal,passive:!0,capture:!0};n.content.node.addEventListener(t,()=>e.abort(),s)}return()=>e.signal.aborted}var ae=["editable","deletable"],ie=/^notebook:(insert-|change-cell-to-|cut-cell|paste-.*cell|delete-cell|merge-|split-|move-cell-|duplicate-|run-cell-and-insert|(un|re)do-cell)/,_=n=>n.model.getMetadata("editable")===!1,y=n=>n.content.widgets.some(_),P=n=>!!n.content.model.getMetadata("cookies_widget")?.student_copy,H=(n,e)=>ie.test(e)&&n.content.widgets.some(t=>n.content.isSelectedOrActive(t)&&_(t));function R(n){for(let e of n.content.widgets){for(let t of ae)e.model.deleteMetadata(t);e.inputHidden=!1}}async function F(n){let e=n.sessionContext.session?.kernel;if(!e)return"Run the lesson first.";await p(n);let t=n.context.path.replace(/.*[/:]/,""),s=`__import__("cookies_widget").classroom.student_copy(${JSON.stringify(t)})`,o=await e.requestExecute({code:s,silent:!0,stop_on_error:!1}).done;return o.content.status!=="ok"?`No copy was made. ${o.content.evalue}`:`The copy to hand out is for-students/${t}. It has none of your answers as text.`}function T(n){n.toggleClass("cw-lesson-own",!y(n)),n.toggleClass("cw-lesson-locked",y(n)),n.toggleClass("cw-lesson-no-code",n.content.widgets.every(_));for(let e of n.content.widgets)e.node.classList.toggle("cw-cell-locked",_(e)),e.node.classList.toggle("cw-cell-optional",h(e,"optional")),e.node.classList.toggle("cw-cell-how-to-start",h(e,"how-to-start"))}var le="application/vnd.jupyter.widget-view+json",f=n=>n.model.type==="markdown"?/^#+(?= )/.exec(d(n))?.[0].length??0:0,A=n=>n.node.querySelector("[data-question]")?.dataset.status,B=n=>![void 0,"open"].includes(A(n)),W=n=>["open","wrong"].includes(A(n)??""),N=n=>n.content.widgets.filter(e=>!h(e,"optional")),S=n=>n.model.outputs?.toJSON().some(e=>e.data?.[le])??!1,G=n=>n.model.outputs?.toJSON().some(e=>e.output_type==="error")??!1;async function D(n,e){let t=n.content.widgets.slice(0,n.content.widgets.indexOf(e));for(let s of[2,3]){let o=t.findLast(a=>f(a)&&f(a)<=s);o&&(o.headingCollapsed=!1)}await w(()=>!e.isHidden,2e3),await M(n,e)}var v=n=>n.content.widgets.findIndex(e=>e.node.querySelector(".cw-veiling:not(.cw-lesson-own *)"));function Y(n){let e=m(n).filter(t=>/Question\(/.test(d(t))&&S(t));return w(()=>e.every(A)||n.node.querySelector(".cw-whose"),3e4)}async function E(n){let e=N(n),t=e.findLastIndex(B);for(let[s,o]of e.slice(0,t+1).entries())f(o)!==2||!o.headingCollapsed||(o.headingCollapsed=!1,await w(()=>!e[s+1]?.isHidden,2e3))}function U(n){let e=N(n).filter(c=>!c.isHidden),t=n.content.widgets[v(n)];if(!e.slice(0,t&&e.indexOf(t)).some(B))return e[0];let o=e.findIndex(c=>f(c)===2&&c.headingCollapsed),a=o<0?e:e.slice(0,o),i=a.findIndex(W);if(i>=0)return e.slice(0,i).findLast(f)??e[0];let l=a.findLastIndex(c=>f(c)===2);return(l<0||a.slice(l).some(A))&&o>=0?e[o]:e[Math.max(l,0)]}async function M(n,e){let t=n.content,s=t.widgets.indexOf(e);t.deselectAll(),t.activeCellIndex=s,await t.scrollToItem(s,"start").catch(()=>{}),e.node.scrollIntoView({block:"start"});let o=t.widgets.slice(s+1).find(i=>f(i)||W(i)),a=o&&!o.isHidden&&o.node.querySelector("[data-question]");a&&a.getBoundingClientRect().top>t.node.getBoundingClientRect().bottom-80&&a.scrollIntoView({block:"nearest"})}var ce=new Set(u),de={starting:"Starting the lesson\u2026",changed:"This lesson's code is new or changed, so it waits for you to run it.",failed:"A cell has an error in it. The rest of the lesson still works.",stopped:"Python has stopped. Your answers are kept."},$=n=>m(n).some(e=>/labs\.(Question|sealed)\(/.test(d(e))),L=class{constructor(e,t){this.app=e;this.panel=t;let{content:s,sessionContext:o}=t,a=s.notebookConfig.windowingMode;s.notebookConfig={...s.notebookConfig,windowingMode:a==="contentVisibility"?a:"none",showEditorForReadOnlyMarkdown:!1,showHiddenCellsButton:!0},t.toggleClass("cw-lesson",!0),this.showOutputs(!1),T(t),this.notice.className="cw-lesson-notice",this.notice.role="status",s.node.append(this.notice),this.say("starting"),s.activeCellChanged.connect(()=>queueMicrotask(()=>this.stayAboveTheVeil())),s.node.addEventListener("click",i=>this.followClick(i),!0),window.addEventListener("cw-turn",({detail:i})=>{i==="asked"&&!this.busy&&e.shell.currentWidget===t&&setTimeout(()=>this.resume(()=>!1))}),o.statusChanged.connect((i,l)=>this.onStatus(l)),o.kernelChanged.connect(()=>o.ready.then(()=>this.start())),o.ready.then(()=>this.start())}app;panel;notice=document.createElement("div");busy=0;restarted="";awaitsFront=!1;patient=new WeakSet;cameToFront(){this.awaitsFront&&this.start()}async around(e){let{panel:t}=this,s=t.content.widgets[t.content.activeCellIndex],o=k(t);this.busy++,this.say("starting");try{if(!this.kernel){let l=t.content.model.defaultKernelName||void 0;await t.sessionContext.changeKernel({name:l})}this.goOnAfterErrors();let a=e();this.showOutputs(!0),s&&M(t,s);let i=await a;return this.kernel&&await g(this.kernel,"cookies_widget"),await this.resume(o),await p(t),i}catch(a){throw this.kernel?this.say():this.pause("stopped"),a}finally{this.busy--}}goOnAfterErrors(){let{kernel:e}=this;if(!e||this.patient.has(e))return;this.patient.add(e);let t=e.requestExecute.bind(e);e.requestExecute=(s,...o)=>t({...s,stop_on_error:!1},...o)}pointAtError(){let e=m(this.panel).find(G);if(!e)return;this.say("failed");let t=this.notice.appendChild(document.createElement("button"));t.textContent="Show me",t.onclick=()=>{this.say(),D(this.panel,e)}}get kernel(){let e=this.panel.sessionContext.session?.kernel;return e?.status==="dead"?void 0:e}onStatus(e){e==="restarting"||e==="autorestarting"?(this.restarted!=="autorestarting"&&(this.restarted=e),this.restarted==="restarting"&&this.say("starting")):e==="dead"?this.pause("stopped"):e==="idle"&&this.restarted&&(this.restarted==="autorestarting"?this.pause("stopped"):this.start(),this.restarted="")}async start(){let{app:e,panel:t,kernel:s}=this;if(t.isDisposed||this.busy)return;if(!s)return this.pause("stopped");let o=k(t);await s.info;let a=await g(s,"cookies_widget").catch(()=>{});if(a===void 0||t.isDisposed||this.busy)return;let i=m(t),l=i.every(r=>ce.has(d(r)));if(a&&i.some(S))return this.resume(o);if(!l){for(let r of i.filter(S))r.model.clearExecution?.();return this.showOutputs(!0),this.pause("changed")}this.awaitsFront=e.shell.currentWidget!==t,this.awaitsFront||await e.commands.execute("notebook:run-all-cells")}async resume(e){let{panel:t}=this;this.showOutputs(!0),this.say("starting"),await Y(t),await E(t),this.say(),this.pointAtError(),await new Promise(requestAnimationFrame);let s=U(t);s&&!e()&&await M(t,s)}pause(e){if(this.panel.isDisposed)return;this.say(e);let t=this.notice.appendChild(document.createElement("button"));t.textContent=e==="changed"?"Run the lesson":"Carry on",t.onclick=()=>this.app.commands.execute("notebook:run-all-cells")}showOutputs(e){this.panel.toggleClass("cw-lesson-unchecked",!e)}say(e){this.notice.textContent=e?de[e]:"",this.panel.toggleClass("cw-lesson-starting",e==="starting")}stayAboveTheVeil(){let{content:e}=this.panel,t=v(this.panel);this.busy||t<0||e.activeCellIndex<=t||(e.activeCellIndex=t,setTimeout(()=>e.widgets[t]?.node.scrollIntoView({block:"nearest"}),100))}followClick({target:e}){let s=e.closest(".jp-showHiddenCellsButton")?.closest(".jp-Cell"),o=e.closest(".cw-table");requestAnimationFrame(()=>{s?.scrollIntoView({block:"start"}),s&&p(this.panel),o&&o.clientHeight<=this.panel.content.node.clientHeight&&o.scrollIntoView({block:"nearest"})})}};var V=`/* biome-ignore-all lint/complexity/noImportantStyles: Lab sets these inline, or as important */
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
`;var ue=new Map([["00_play.ipynb",{line:/^(from cookies_widget import Table|(table = )?Table\([3-8]?\)|table)? *(#[ -~]*)?$/,module:"cookies_widget._table.widget",drawn:".cw-felt"}],["class_board.ipynb",{line:/^(from cookies_widget import classroom|((live|board) = )?classroom\.(LiveClass|Board|Handouts)\(\)|live|board)?$/,module:"cookies_widget.classroom._live.live_class",drawn:".cw button"}]]),O=n=>ue.get(n.context.path.replace(/.*[/:]/,""));function z(n,{line:e}){let t=m(n),s=o=>{let a=d(o).split(`
`);return a.some(i=>/^[^#]*\(/.test(i))&&a.every(i=>e.test(i))};return t[0]&&s(t[0])?t.filter(s):[]}async function j(n,e,t){let s=k(n),[o]=m(n);if(await t,!o||s())return;let a=n.content;t&&(a.activeCellIndex=a.widgets.indexOf(o),await a.scrollToItem(a.activeCellIndex,"start").catch(()=>{})),await w(()=>s()||o.node.querySelector(e.drawn),12e4),await new Promise(requestAnimationFrame),s()||o.node.querySelector(".cw")?.scrollIntoView({block:"nearest"})}async function J(n,e,t){await e.sessionContext.ready;let s=e.sessionContext.session?.kernel;if(!s||!z(e,t).length||(j(e,t),await s.info,await g(s,t.module)))return!0;let o=z(e,t);if(n.shell.currentWidget!==e||!o[0])return!1;if(o[0].model.executionState==="running")return!0;let a=e.content;a.deselectAll(),a.activeCellIndex=a.widgets.indexOf(o[0]);for(let l of o.slice(1))a.select(l);let i=n.commands.execute("notebook:run-cell");return o.length>1&&j(e,t,i),await i,await p(e),!0}function K(n,e,t=""){let s=document.createElement("a");s.href=URL.createObjectURL(new Blob([e],{type:t})),s.download=n,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var X=`body {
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
`;var fe="default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'",he=".jp-MarkdownOutput, .jp-OutputArea-output",be=".jp-InternalAnchorLink, .cw-table, .cw-notices, script";function Q(n,e,t=""){return Object.assign(document.createElement(n),{className:e,textContent:t})}function we(n){let e=n.cloneNode(!0);for(let t of e.querySelectorAll("input"))t.toggleAttribute("checked",t.checked),t.setAttribute("value",t.value),t.readOnly=!0;for(let t of e.querySelectorAll("mjx-container"))t.replaceWith(t.querySelector("math")??t);for(let t of e.querySelectorAll("a[href*='.ipynb']"))t.replaceWith(...t.childNodes);for(let t of e.querySelectorAll(be))t.remove();return e}function ge(n){let e=[...n.node.querySelectorAll(he)].map(we);return n.model.type==="code"&&!n.inputHidden?[Q("pre","code",d(n)),...e]:e}function ke(){let e=[...document.querySelectorAll("style")].flatMap(t=>t.sheet??[]).flatMap(t=>[...t.cssRules]).flatMap(t=>t instanceof CSSMediaRule&&t.conditionText==="print"?[...t.cssRules]:[t]).map(t=>t.cssText).filter(t=>t.includes(".cw"));return[...new Set(e.reverse())].reverse().join(`
`)}async function Z(n){await E(n);for(let a=0;a<3;a++)await new Promise(requestAnimationFrame);let e=n.content.widgets,t=e.slice(0,v(n)+1||void 0).filter(a=>!a.isHidden&&!a.headingCollapsed).filter(a=>!h(a,"hand-in")&&!h(a,"how-to-start")),s=e.find(f),o=document.implementation.createHTMLDocument(s&&d(s).split(`
`)[0]?.replace(/^#+ /,""));return o.documentElement.lang="en",o.head.insertAdjacentHTML("afterbegin",`<meta charset="utf-8"><meta name="viewport" content="width=device-width">
     <meta http-equiv="Content-Security-Policy" content="${fe}">`),o.head.append(Q("style","",`${ke()}
${X}`)),o.body.append(Q("p","name","Name:"),...t.flatMap(ge)),`<!doctype html>
${o.documentElement.outerHTML}`}async function I(n){let e=n.context.path.replace(/.*[/:]/,"").replace(/\.ipynb$/,"");K(`${e}-my-work.html`,await Z(n),"text/html")}async function q(n){document.querySelector(".cw-print-frame")?.remove();let e=Q("iframe","cw-print-frame");e.title="The lesson, to print",e.srcdoc=await Z(n),e.onload=()=>e.contentWindow?.print(),document.body.append(e)}var te="cookies-widget-start",ee=/^notebook:(run-all-cells|restart-run-all|run-all-below)$/,ye=760,x=new WeakMap,ne=(n,e)=>n.commands.execute("apputils:notify",{message:e,type:"info",options:{autoClose:8e3}});function ve(n){let e=()=>{let o=C(n);return o&&x.has(o)?o:void 0},t={"cookies-widget:print":[()=>"Print",q],"cookies-widget:download":[()=>"Download",I],"cookies-widget:toggle-lock":[o=>y(o)?"Unlock":"Student's copy",async o=>{if(!y(o))return ne(n,await F(o));R(o),T(o),s()}]},s=()=>{for(let o in t)n.commands.notifyCommandChanged(o)};for(let[o,[a,i]]of Object.entries(t)){let l=r=>{let c=e();return c&&r(c)};n.commands.addCommand(o,{label:()=>l(a)??"",isVisible:()=>l(r=>!(o.endsWith("lock")&&P(r)))??!1,execute:()=>l(r=>o.endsWith("lock")&&P(r)||i(r))})}return s}function xe(n,e){return(t,s)=>{let o=C(n),a=o&&x.get(o),i=()=>e(t,s),l=o&&O(o);if(l&&ee.test(t)){let b=i();return j(o,l,b),b}if(!o||!a)return i();if(ee.test(t))return a.around(i);let r=()=>m(o).every(b=>o.content.isSelectedOrActive(b));if(t.startsWith("notebook:run-cell")&&m(o).length>1&&r())return a.around(()=>e("notebook:run-all-cells"));if(H(o,t)){let b=P(o)?"":" To change it, press Unlock in the toolbar.";return ne(n,`This lesson is locked.${b}`)}if(t.startsWith("notebook:run-cell"))return i().finally(()=>p(o));let c=t==="notebook:export-to-format"&&s?.format;return c==="html"?I(o):t==="apputils:print"||c==="pdf"||c==="webpdf"?q(o):i()}}function Ce(n){document.head.append(Object.assign(document.createElement("style"),{textContent:V}));let e=ve(n);n.commands.execute=xe(n,n.commands.execute.bind(n.commands));let t=new WeakSet;async function s(){let o=C(n);if(innerWidth<ye&&n.shell.collapseLeft?.(),!o)return;await o.context.ready,x.has(o)?x.get(o)?.cameToFront():$(o)&&(x.set(o,new L(n,o)),n.shell.collapseLeft?.()),e();let a=O(o);a&&!t.has(o)&&(t.add(o),await o.revealed,await J(n,o,a)||t.delete(o))}n.restored.then(()=>{n.shell.currentChanged?.connect(s),s()})}var _e={id:`${te}:plugin`,autoStart:!0,activate:Ce},oe=window;oe._JUPYTERLAB??={};oe._JUPYTERLAB[te]={init(){},get:async()=>()=>({__esModule:!0,default:_e})};})();
