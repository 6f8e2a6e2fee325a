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
    import scipy  # noqa: F401 (JupyterLite fetches only the libraries that a notebook names)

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
)`,'labs.Question("milk-not")  # One of ours. To reword it, add: prompt="your own words"',"classroom.HandIn()",`from cookies_widget import set_language

set_language("en")`,`from cookies_widget import set_language

set_language("es")`];function T(t){let e=t.shell.currentWidget;return e?.sessionContext&&e.content?.notebookConfig?e:void 0}var p=t=>t.model.sharedModel.getSource(),f=t=>t.content.widgets.filter(e=>e.model.type==="code"&&p(e).trim());function g(t,e){let n=t.model.getMetadata("tags");return Array.isArray(n)&&n.includes(e)}async function k(t,e){let n=`__import__('sys').modules['${e}'] and None`;return(await t.requestExecute({code:n,silent:!0,stop_on_error:!1}).done).content.status==="ok"}async function h(t){!t.isDisposed&&t.context.contentsModel?.writable&&await t.context.save()}async function w(t,e=1e4){let n=performance.now()+e;for(;!t()&&performance.now()<n;)await new Promise(s=>setTimeout(s,50))}function y(t){let e=new AbortController;for(let n of["wheel","touchmove","keydown","pointerdown"]){let s={signal:e.signal,passive:!0,capture:!0};t.content.node.addEventListener(n,()=>e.abort(),s)}return()=>e.signal.aborted}var B={language:"en",locale:"en",forms:{one:0},sentences:{}},x=B,pe=new Intl.PluralRules(x.locale);function W(t){x=t??B,pe=new Intl.PluralRules(x.locale)}var G=()=>x.language;function fe(t){let e=x.sentences[t];return typeof e=="string"?e:t}function he(t,e={}){return t.split(/\{(\w+)\}/).map((n,s)=>s%2?e[n]:n)}function l(t){return(...[e])=>he(fe(t),e).join("")}var D={es:{language:"es",locale:"es-419",forms:{other:1,one:0},sentences:{"Starting the lesson\u2026":"Iniciando la lecci\xF3n\u2026","This lesson's code is new or changed, so it waits for you to run it.":"El c\xF3digo de esta lecci\xF3n es nuevo o cambi\xF3, as\xED que espera a que lo ejecutes.","A cell has an error in it. The rest of the lesson still works.":"Una celda tiene un error. El resto de la lecci\xF3n sigue funcionando.","Python has stopped. Your answers are kept.":"Python se detuvo. Tus respuestas est\xE1n guardadas.",Open:"Abrir","Show me":"Mu\xE9strame","Run the lesson":"Ejecutar la lecci\xF3n","Carry on":"Continuar",Print:"Imprimir",Download:"Descargar","This lesson is locked.":"Esta lecci\xF3n est\xE1 bloqueada.","This lesson is locked. To change it, press Unlock in the toolbar.":"Esta lecci\xF3n est\xE1 bloqueada. Para cambiarla, presiona Desbloquear en la barra.",Unlock:"Desbloquear","Name:":"Nombre:","The lesson, to print":"La lecci\xF3n, para imprimir"}}};function A(t){let e=t.content.model.getMetadata("cookies_widget");W(D[e?.language??""])}var ge=["editable","deletable"],we=/^notebook:(insert-|change-cell-to-|cut-cell|paste-.*cell|delete-cell|merge-|split-|move-cell-|duplicate-|run-cell-and-insert|(un|re)do-cell)/,E=t=>t.model.getMetadata("editable")===!1,v=t=>t.content.widgets.some(E),S=t=>!!t.content.model.getMetadata("cookies_widget")?.student_copy,U=(t,e)=>we.test(e)&&t.content.widgets.some(n=>t.content.isSelectedOrActive(n)&&E(n));function V(t){for(let e of t.content.widgets){for(let n of ge)e.model.deleteMetadata(n);e.inputHidden=!1}}async function Y(t){let e=t.sessionContext.session?.kernel;if(!e)return"Run the lesson first.";await h(t);let n=t.context.path.replace(/.*[/:]/,""),s=`__import__("cookies_widget").classroom.student_copy(${JSON.stringify(n)})`,o=await e.requestExecute({code:s,silent:!0,stop_on_error:!1}).done;return o.content.status!=="ok"?`No copy was made. ${o.content.evalue}`:`The copy to hand out is for-students/${n}. It has none of your answers as text.`}function L(t){t.toggleClass("cw-lesson-own",!v(t)),t.toggleClass("cw-lesson-locked",v(t)),t.toggleClass("cw-lesson-no-code",t.content.widgets.every(E));for(let e of t.content.widgets)e.node.classList.toggle("cw-cell-locked",E(e)),e.node.classList.toggle("cw-cell-optional",g(e,"optional")),e.node.classList.toggle("cw-cell-how-to-start",g(e,"how-to-start"))}var ke="application/vnd.jupyter.widget-view+json",b=t=>t.model.type==="markdown"?/^#+(?= )/.exec(p(t))?.[0].length??0:0,M=t=>t.node.querySelector("[data-question]")?.dataset.status,$=t=>![void 0,"open"].includes(M(t)),z=t=>["open","wrong"].includes(M(t)??""),J=t=>t.content.widgets.filter(e=>!g(e,"optional")),j=t=>t.model.outputs?.toJSON().some(e=>e.data?.[ke])??!1,K=t=>t.model.outputs?.toJSON().some(e=>e.output_type==="error")??!1;async function X(t,e){let n=t.content.widgets.slice(0,t.content.widgets.indexOf(e));for(let s of[2,3]){let o=n.findLast(a=>b(a)&&b(a)<=s);o&&(o.headingCollapsed=!1)}await w(()=>!e.isHidden,2e3),await Q(t,e)}var C=t=>t.content.widgets.findIndex(e=>e.node.querySelector(".cw-veiling:not(.cw-lesson-own *)"));function Z(t){let e=f(t).filter(n=>/Question\(/.test(p(n))&&j(n));return w(()=>e.every(M)||t.node.querySelector(".cw-whose"),3e4)}async function O(t){let e=J(t),n=e.findLastIndex($);for(let[s,o]of e.slice(0,n+1).entries())b(o)!==2||!o.headingCollapsed||(o.headingCollapsed=!1,await w(()=>!e[s+1]?.isHidden,2e3))}function ee(t){let e=J(t).filter(m=>!m.isHidden),n=t.content.widgets[C(t)];if(!e.slice(0,n&&e.indexOf(n)).some($))return e[0];let o=e.findIndex(m=>b(m)===2&&m.headingCollapsed),a=o<0?e:e.slice(0,o),i=a.findIndex(z);if(i>=0)return e.slice(0,i).findLast(b)??e[0];let r=a.findLastIndex(m=>b(m)===2);return(r<0||a.slice(r).some(M))&&o>=0?e[o]:e[Math.max(r,0)]}async function Q(t,e){let n=t.content,s=n.widgets.indexOf(e);n.deselectAll(),n.activeCellIndex=s,await n.scrollToItem(s,"start").catch(()=>{}),e.node.scrollIntoView({block:"start"});let o=n.widgets.slice(s+1).find(i=>b(i)||z(i)),a=o&&!o.isHidden&&o.node.querySelector("[data-question]");a&&a.getBoundingClientRect().top>n.node.getBoundingClientRect().bottom-80&&a.scrollIntoView({block:"nearest"})}var c={starting:l("Starting the lesson\u2026"),changed:l("This lesson's code is new or changed, so it waits for you to run it."),failed:l("A cell has an error in it. The rest of the lesson still works."),stopped:l("Python has stopped. Your answers are kept."),open:l("Open"),showMe:l("Show me"),runTheLesson:l("Run the lesson"),carryOn:l("Carry on"),print:l("Print"),download:l("Download"),locked:l("This lesson is locked."),mayUnlock:l("This lesson is locked. To change it, press Unlock in the toolbar."),unlock:l("Unlock"),name:l("Name:"),theLessonTo:l("The lesson, to print")};var xe=new Set(u),te=t=>f(t).some(e=>/labs\.(Question|sealed)\(/.test(p(e))),R=class{constructor(e,n){this.app=e;this.panel=n;let{content:s,sessionContext:o}=n,a=s.notebookConfig.windowingMode;s.notebookConfig={...s.notebookConfig,windowingMode:a==="contentVisibility"?a:"none",showEditorForReadOnlyMarkdown:!1,showHiddenCellsButton:!0},n.toggleClass("cw-lesson",!0),this.showOutputs(!1),L(n),this.notice.className="cw-lesson-notice",this.notice.role="status",s.node.append(this.notice),this.say("starting"),s.node.style.setProperty("--cw-open",JSON.stringify(c.open())),s.activeCellChanged.connect(()=>queueMicrotask(()=>this.stayAboveTheVeil())),s.node.addEventListener("click",i=>this.followClick(i),!0),window.addEventListener("cw-turn",({detail:i})=>{i==="asked"&&!this.busy&&e.shell.currentWidget===n&&setTimeout(()=>this.resume(()=>!1))}),o.statusChanged.connect((i,r)=>this.onStatus(r)),o.kernelChanged.connect(()=>o.ready.then(()=>this.start())),o.ready.then(()=>this.start())}app;panel;notice=document.createElement("div");busy=0;restarted="";awaitsFront=!1;patient=new WeakSet;cameToFront(){this.awaitsFront&&this.start()}async around(e){let{panel:n}=this,s=n.content.widgets[n.content.activeCellIndex],o=y(n);this.busy++,this.say("starting");try{if(!this.kernel){let r=n.content.model.defaultKernelName||void 0;await n.sessionContext.changeKernel({name:r})}this.goOnAfterErrors();let a=e();this.showOutputs(!0),s&&Q(n,s);let i=await a;return this.kernel&&await k(this.kernel,"cookies_widget"),await this.resume(o),await h(n),i}catch(a){throw this.kernel?this.say():this.pause("stopped"),a}finally{this.busy--}}goOnAfterErrors(){let{kernel:e}=this;if(!e||this.patient.has(e))return;this.patient.add(e);let n=e.requestExecute.bind(e);e.requestExecute=(s,...o)=>n({...s,stop_on_error:!1},...o)}pointAtError(){let e=f(this.panel).find(K);if(!e)return;this.say("failed");let n=this.notice.appendChild(document.createElement("button"));n.textContent=c.showMe(),n.onclick=()=>{this.say(),X(this.panel,e)}}get kernel(){let e=this.panel.sessionContext.session?.kernel;return e?.status==="dead"?void 0:e}onStatus(e){e==="restarting"||e==="autorestarting"?(this.restarted!=="autorestarting"&&(this.restarted=e),this.restarted==="restarting"&&this.say("starting")):e==="dead"?this.pause("stopped"):e==="idle"&&this.restarted&&(this.restarted==="autorestarting"?this.pause("stopped"):this.start(),this.restarted="")}async start(){let{app:e,panel:n,kernel:s}=this;if(n.isDisposed||this.busy)return;if(!s)return this.pause("stopped");let o=y(n);await s.info;let a=await k(s,"cookies_widget").catch(()=>{});if(a===void 0||n.isDisposed||this.busy)return;let i=f(n),r=i.every(d=>xe.has(p(d)));if(a&&i.some(j))return this.resume(o);if(!r){for(let d of i.filter(j))d.model.clearExecution?.();return this.showOutputs(!0),this.pause("changed")}this.awaitsFront=e.shell.currentWidget!==n,this.awaitsFront||await e.commands.execute("notebook:run-all-cells")}async resume(e){let{panel:n}=this;this.showOutputs(!0),this.say("starting"),await Z(n),await O(n),this.say(),this.pointAtError(),await new Promise(requestAnimationFrame);let s=ee(n);s&&!e()&&await Q(n,s)}pause(e){if(this.panel.isDisposed)return;this.say(e);let n=this.notice.appendChild(document.createElement("button"));n.textContent=e==="changed"?c.runTheLesson():c.carryOn(),n.onclick=()=>this.app.commands.execute("notebook:run-all-cells")}showOutputs(e){this.panel.toggleClass("cw-lesson-unchecked",!e)}say(e){A(this.panel),this.notice.textContent=e?c[e]():"",this.panel.toggleClass("cw-lesson-starting",e==="starting")}stayAboveTheVeil(){let{content:e}=this.panel,n=C(this.panel);this.busy||n<0||e.activeCellIndex<=n||(e.activeCellIndex=n,setTimeout(()=>e.widgets[n]?.node.scrollIntoView({block:"nearest"}),100))}followClick({target:e}){let s=e.closest(".jp-showHiddenCellsButton")?.closest(".jp-Cell"),o=e.closest(".cw-table");requestAnimationFrame(()=>{s?.scrollIntoView({block:"start"}),s&&h(this.panel),o&&o.clientHeight<=this.panel.content.node.clientHeight&&o.scrollIntoView({block:"nearest"})})}};var ne=`/* biome-ignore-all lint/complexity/noImportantStyles: Lab sets these inline, or as important */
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
  content: var(--cw-open);
  align-self: center;
}
`;var Ce=new Map([["00_play.ipynb",{line:/^(from cookies_widget import Table|(table = )?Table\(([3-8]|language="[a-z]{2,3}")?\)|table)? *(#[ -~]*)?$/,module:"cookies_widget._table.widget",drawn:".cw-felt"}],["class_board.ipynb",{line:/^(from cookies_widget import classroom|((live|board) = )?classroom\.(LiveClass|Board|Handouts)\(\)|live|board)?$/,module:"cookies_widget.classroom._live.live_class",drawn:".cw button"}]]),F=t=>Ce.get(t.context.path.replace(/.*[/:]/,""));function oe(t,{line:e}){let n=f(t),s=o=>{let a=p(o).split(`
`);return a.some(i=>/^[^#]*\(/.test(i))&&a.every(i=>e.test(i))};return n[0]&&s(n[0])?n.filter(s):[]}async function I(t,e,n){let s=y(t),[o]=f(t);if(await n,!o||s())return;let a=t.content;n&&(a.activeCellIndex=a.widgets.indexOf(o),await a.scrollToItem(a.activeCellIndex,"start").catch(()=>{})),await w(()=>s()||o.node.querySelector(e.drawn),12e4),await new Promise(requestAnimationFrame),s()||o.node.querySelector(".cw")?.scrollIntoView({block:"nearest"})}async function se(t,e,n){await e.sessionContext.ready;let s=e.sessionContext.session?.kernel;if(!s||!oe(e,n).length||(I(e,n),await s.info,await k(s,n.module)))return!0;let o=oe(e,n);if(t.shell.currentWidget!==e||!o[0])return!1;if(o[0].model.executionState==="running")return!0;let a=e.content;a.deselectAll(),a.activeCellIndex=a.widgets.indexOf(o[0]);for(let r of o.slice(1))a.select(r);let i=t.commands.execute("notebook:run-cell");return o.length>1&&I(e,n,i),await i,await h(e),!0}function ae(t,e,n=""){let s=document.createElement("a");s.href=URL.createObjectURL(new Blob([e],{type:n})),s.download=t,s.click(),setTimeout(()=>URL.revokeObjectURL(s.href),6e4)}var ie=`body {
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
`;var Pe="default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'",Te=".jp-MarkdownOutput, .jp-OutputArea-output",Ae=".jp-InternalAnchorLink, .cw-table, .cw-notices, script";function q(t,e,n=""){return Object.assign(document.createElement(t),{className:e,textContent:n})}function Ee(t){let e=t.cloneNode(!0);for(let n of e.querySelectorAll("input"))n.toggleAttribute("checked",n.checked),n.setAttribute("value",n.value),n.readOnly=!0;for(let n of e.querySelectorAll("mjx-container"))n.replaceWith(n.querySelector("math")??n);for(let n of e.querySelectorAll("a[href*='.ipynb']"))n.replaceWith(...n.childNodes);for(let n of e.querySelectorAll(Ae))n.remove();return e}function Se(t){let e=[...t.node.querySelectorAll(Te)].map(Ee);return t.model.type==="code"&&!t.inputHidden?[q("pre","code",p(t)),...e]:e}function Le(){let e=[...document.querySelectorAll("style")].flatMap(n=>n.sheet??[]).flatMap(n=>[...n.cssRules]).flatMap(n=>n instanceof CSSMediaRule&&n.conditionText==="print"?[...n.cssRules]:[n]).map(n=>n.cssText).filter(n=>n.includes(".cw"));return[...new Set(e.reverse())].reverse().join(`
`)}async function re(t){await O(t);for(let a=0;a<3;a++)await new Promise(requestAnimationFrame);let e=t.content.widgets,n=e.slice(0,C(t)+1||void 0).filter(a=>!a.isHidden&&!a.headingCollapsed).filter(a=>!g(a,"hand-in")&&!g(a,"how-to-start")),s=e.find(b),o=document.implementation.createHTMLDocument(s&&p(s).split(`
`)[0]?.replace(/^#+ /,""));return o.documentElement.lang=G(),o.head.insertAdjacentHTML("afterbegin",`<meta charset="utf-8"><meta name="viewport" content="width=device-width">
     <meta http-equiv="Content-Security-Policy" content="${Pe}">`),o.head.append(q("style","",`${Le()}
${ie}`)),o.body.append(q("p","name",c.name()),...n.flatMap(Se)),`<!doctype html>
${o.documentElement.outerHTML}`}async function H(t){let e=t.context.path.replace(/.*[/:]/,"").replace(/\.ipynb$/,"");ae(`${e}-my-work.html`,await re(t),"text/html")}async function N(t){document.querySelector(".cw-print-frame")?.remove();let e=q("iframe","cw-print-frame");e.title=c.theLessonTo(),e.srcdoc=await re(t),e.onload=()=>e.contentWindow?.print(),document.body.append(e)}var ce="cookies-widget-start",le=/^notebook:(run-all-cells|restart-run-all|run-all-below)$/,Me=760,_=new WeakMap,de=(t,e)=>t.commands.execute("apputils:notify",{message:e,type:"info",options:{autoClose:8e3}});function je(t){let e=()=>{let o=T(t);return o&&_.has(o)?o:void 0},n={"cookies-widget:print":[c.print,N],"cookies-widget:download":[c.download,H],"cookies-widget:toggle-lock":[o=>v(o)?c.unlock():"Student's copy",async o=>{if(!v(o))return de(t,await Y(o));V(o),L(o),s()}]},s=()=>{for(let o in n)t.commands.notifyCommandChanged(o)};for(let[o,[a,i]]of Object.entries(n)){let r=d=>{let m=e();return m&&d(m)};t.commands.addCommand(o,{label:()=>r(a)??"",isVisible:()=>r(d=>!(o.endsWith("lock")&&S(d)))??!1,execute:()=>r(d=>o.endsWith("lock")&&S(d)||i(d))})}return s}function Oe(t,e){return(n,s)=>{let o=T(t),a=o&&_.get(o),i=()=>e(n,s),r=o&&F(o);if(r&&le.test(n)){let P=i();return I(o,r,P),P}if(!o||!a)return i();if(le.test(n))return a.around(i);let d=()=>f(o).every(P=>o.content.isSelectedOrActive(P));if(n.startsWith("notebook:run-cell")&&f(o).length>1&&d())return a.around(()=>e("notebook:run-all-cells"));if(U(o,n))return de(t,S(o)?c.locked():c.mayUnlock());if(n.startsWith("notebook:run-cell"))return i().finally(()=>h(o));let m=n==="notebook:export-to-format"&&s?.format;return m==="html"?H(o):n==="apputils:print"||m==="pdf"||m==="webpdf"?N(o):i()}}function Qe(t){document.head.append(Object.assign(document.createElement("style"),{textContent:ne}));let e=je(t);t.commands.execute=Oe(t,t.commands.execute.bind(t.commands));let n=new WeakSet;async function s(){let o=T(t);if(innerWidth<Me&&t.shell.collapseLeft?.(),!o)return;await o.context.ready,A(o),_.has(o)?_.get(o)?.cameToFront():te(o)&&(_.set(o,new R(t,o)),t.shell.collapseLeft?.()),e();let a=F(o);a&&!n.has(o)&&(n.add(o),await o.revealed,await se(t,o,a)||n.delete(o))}t.restored.then(()=>{t.shell.currentChanged?.connect(s),s()})}var Re={id:`${ce}:plugin`,autoStart:!0,activate:Qe},me=window;me._JUPYTERLAB??={};me._JUPYTERLAB[ce]={init(){},get:async()=>()=>({__esModule:!0,default:Re})};})();
