"""Plays the table by real clicks, in any host. It sees only what a person sees."""

import time

from playwright.sync_api import expect

# What the table waits for: a kind of decision, "ready", "handover", "seen", "over", or "".
WAITING_FOR = """(root) => {
  const felt = root.querySelector(".cw-felt");
  if (!felt?.dataset.moment) return "";
  if (felt.querySelector(".cw-win")) return "over";
  if (felt.dataset.ask !== "race") return felt.dataset.ask;
  return felt.querySelector(".cw-line").textContent.startsWith("Go!") ? "race" : "";
}"""
# Picks like a Collector: the milk, then wilds, then the flavors held most.
RANKED = """(root, offered) => {
  const cards = (selector) => [...root.querySelectorAll(selector)].map((e) => e.dataset.card);
  const hand = cards(".cw-hand li");
  const worth = (card) =>
    ({ milk: 99, wild: 98, half_eaten: -1 })[card] ?? hand.filter((c) => c === card).length;
  const places = cards(offered).map((card, place) => [card, place]);
  return places.sort(([a], [b]) => worth(b) - worth(a));
}"""


class Driver:
    """`within` is a Page, or a Locator that holds one table."""

    def __init__(self, within):
        self.root = within.locator(".cw-table").first
        self.page = self.root.page
        self.felt = self.root.locator(".cw-felt")
        self.line = self.root.locator(".cw-line")
        self.notice = self.root.locator(".cw-notice")
        expect(self.root).to_be_visible()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def switch(self, name, on):
        switch = self.root.get_by_role("switch", name=name)
        if switch.get_attribute("aria-checked") != str(on).lower():
            switch.click()
        expect(switch).to_have_attribute("aria-checked", str(on).lower())

    def hurry(self):
        """No animation and no clock."""
        self.root.get_by_label("Pace").select_option("instant")
        self.switch("Timed toss", False)
        return self

    def with_a_roll_due(self):
        """A table with no seed is won on the deal about once in 60, so start a new game then."""
        while self.wait() == "over":
            moment = self.felt.get_attribute("data-moment")
            self.button("New game").first.click()
            self.button("Deal").click()
            expect(self.felt).not_to_have_attribute("data-moment", moment)
        return self

    def hand(self):
        return self.root.locator(".cw-hand li").evaluate_all("all => all.map(e => e.dataset.card)")

    def wait(self):
        """Wait until the table wants something of a person, and say what."""
        root = self.root.element_handle()
        return self.page.wait_for_function(WAITING_FOR, arg=root).json_value()

    def move(self, rest_ms=0):
        """Make the next move, and leave the page alone for a rest. Returns its kind, or "over"."""
        kind = self.wait()
        moment = self.felt.get_attribute("data-moment")
        if kind == "over":
            return kind
        if kind == "ready":
            self.button("I'm ready").click()
            return kind
        if kind == "race":
            self._race()
            return kind
        if kind in ("grab", "take"):
            self.stack(self.root.evaluate(RANKED, ".cw-pile li:has(button)")[0][0]).click()
        elif kind in ("partner", "look"):
            self.root.locator(".cw-seat .cw-pick").first.click()
        else:
            if kind == "give":
                self.pick_worst()
            self.root.locator(".cw-prompt .cw-primary").click()
        time.sleep(rest_ms / 1000)
        expect(self.felt).not_to_have_attribute("data-moment", moment)
        return kind

    def stack(self, card):
        return self.root.locator(f'.cw-pile [data-card="{card}"] button')

    def pick_worst(self):
        count = int(self.root.locator(".cw-prompt .cw-primary").inner_text().split()[1])
        for _, place in self.root.evaluate(RANKED, ".cw-hand li")[-count:]:
            self.root.locator(".cw-hand button").nth(place).click()

    def _race(self):
        # A bot may take the card first, so this clicks a spot, as a hand does, and not an element.
        spot = self.root.evaluate(
            f"""(root) => {{
              const [card] = ({RANKED})(root, ".cw-pile li:has(button)")[0] ?? [];
              const stack = root.querySelector(`.cw-pile [data-card="${{card}}"]`);
              stack?.scrollIntoView({{ block: "nearest" }});
              const box = stack?.getBoundingClientRect();
              return box && [box.x + box.width / 2, box.y + box.height / 2];
            }}"""
        )
        if spot:
            self.page.mouse.click(*spot)

    def play_until(self, wanted):
        while (kind := self.wait()) != wanted:
            assert kind != "over", f"the game ended before any {wanted}"
            self.move()

    def play_game(self):
        self.play_until("over")
        expect(self.root.locator(".cw-win")).to_contain_text("Snickerdoodle!")
