"""Stands in for the browser: sends a table messages, and reads what it is sent."""

import json
from itertools import count
from random import Random


class Page:
    def __init__(self, table):
        self.table = table
        self.answers = []
        self.ids = count()
        self.random = Random(0)
        table.send = self.answers.append

    @property
    def state(self):
        return json.loads(json.dumps(self.table._state))

    def ask(self, kind, buffers=(), **body):
        """Python's answer to a message."""
        message = {"type": kind, "id": str(next(self.ids)), "game": self.state["id"], **body}
        self.table._handle_custom_msg(message, buffers)
        assert self.answers[-1]["ack"] == message["id"]
        return json.loads(json.dumps(self.answers[-1]))

    def send(self, kind, buffers=(), **body):
        answer = self.ask(kind, buffers, **body)
        assert "error" not in answer, answer
        return answer["reply"]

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
