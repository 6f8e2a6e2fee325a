"""A table of friends on the stage."""

from cookies_widget import Game, Rules
from cookies_widget._table.room import TableRoom
from cookies_widget._table.table import TablePanel
from tests.room.stage import KEY, Page, connections_of

PASSING = Rules(action_die=["pass_left"], amount_die=[1], set_size=6)


class Friends:
    """The host has the first person's seat, on a page of their own."""

    def __init__(
        self, players=4, rules=PASSING, seed="a-secret-seed", *, host_sits=True, path=None
    ):
        options = {} if isinstance(players, Game) else {"rules": rules, "seed": seed}
        self.panel = TablePanel(players, record=False, **options)
        self.match, self.room = self.panel.match, TableRoom(self.panel, has_own_page=True)
        self.connections = connections_of(self.room)
        self.clock = self.connections.clock
        self.room.start(self.connections)
        if path:
            self.panel.keep_in(path)
        self.room.let_friends_in(host_sits=host_sits)
        self.host = Page(self.connections, key=KEY)

    @property
    def game(self):
        return self.match.game

    def visit(self, **options):
        return Page(self.connections, **options)

    def seat(self, name=""):
        page = self.visit()
        page.send("sit", name=name)
        return page

    def names(self):
        return [seat["name"] for seat in self.host.state["setUp"]["seats"]]


def move(page, choice):
    return page.send("move", moment=page.state["moment"], choice=choice)


def reach(page, card, ms, name=None):
    race = page.state["race"]["id"]
    return page.ask("reach", race=race, card=card, ms=ms, name=name or f"{card} {ms}")


def next_message(state, random):
    """What a person at this screen would send now, or None."""
    ask, race = state["ask"], state["race"]
    if race and not race["fair"]["ready"] and race["fair"]["sinceGo"] is None:
        return {"type": "ready", "race": race["id"]}
    if race and race["owed"][race["person"]] > 0 and race["fair"]["sinceGo"] is not None:
        card, name = random.choice(state["pile"]), str(random.random())
        return {"type": "reach", "race": race["id"], "card": card, "ms": 0, "name": name}
    if not ask:
        return None
    choice = random.sample(ask["among"], ask["count"]) if ask["kind"] == "give" else None
    choice = choice or random.choice(ask["among"])
    return {"type": "move", "moment": state["moment"], "choice": choice}


def play_on(table, pages, random, turns=10_000):
    """Everyone plays at random, until the game is won or has had so many turns."""
    for _ in range(100 * turns):
        if table.game.winner is not None or table.game.turn >= turns:
            return
        for page in pages:
            if message := next_message(page.state, random):
                page.ask(message.pop("type"), **message)
        table.clock.wind(1)
    raise AssertionError(f"The game is stuck: {table.game}")
