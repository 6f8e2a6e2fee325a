"""Someone at a table's page."""

from random import Random

from cookies_widget._hosts.widget import panel_of
from tests import page


class Page(page.Page):
    def __init__(self, table):
        super().__init__(table)
        self.table, self.panel, self.random = self.widget, panel_of(self.widget), Random(0)
        self.answers = []

    def ask(self, kind, /, buffers=(), **body):
        self.answers.append(super().ask(kind, buffers, **{"game": self.state["id"], **body}))
        return self.answers[-1]

    def analysis(self):
        """All of the open review's, asked for as the page asks."""
        chances, reply = [], {"done": False}
        while not reply["done"]:
            reply = self.send("analyze", start=len(chances))
            chances += reply["chances"]
        return reply | {"chances": chances}

    def move(self, choice):
        self.send("move", moment=self.state["moment"], choice=choice)

    def grab(self, seat, card):
        race = self.state["race"]
        return self.ask(
            "grab", race=race["id"], seat=seat, card=card, earlier=race["grabbed"][seat]
        )

    def advance(self):
        """Do whatever comes next, choosing at random."""
        state = self.state
        ask, race = state["ask"], state["race"]
        if race:
            wishes = {bot["seat"]: bot["wishes"] for bot in race["bots"]}
            seat = self.random.choice([seat for seat, owed in enumerate(race["owed"]) if owed > 0])
            assert "error" not in self.grab(seat, wishes.get(seat, state["pile"])[0])
        elif ask and ask["kind"] == "give":
            self.move(self.random.sample(ask["among"], ask["count"]))
        elif ask:
            self.move(self.random.choice(ask["among"]))
        else:
            assert state["steps"] or state["handover"] is not None, state["prompt"]
            self.send("step" if state["steps"] else "show-hand", moment=state["moment"])

    def play_until(self, reached):
        while not reached(self.state):
            assert self.state["winner"] is None
            self.advance()
        return self.state

    def finish(self):
        return self.play_until(lambda state: state["winner"] is not None)
