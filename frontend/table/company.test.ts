import { expect, test } from "vitest";
import { tagOf, withArrivals } from "./company";
import type { SetUp, State } from "./state";

// A capital is a person, and a small letter is a bot.
const seats = (names: string) =>
  [...names].map((name) => ({ name, bot: name < "a" ? null : "Collector" }));
const FLAVORS = [..."12345678"];

test.each([
  ["nobody comes", "Hab", "Hab", "Hxbc", "Hxbc"],
  ["a friend takes a bot's seat", "Hab", "HFb", "Haxc", "HFxc"],
  ["a friend is removed", "HFb", "Hab", "HFx", "Hax"],
  ["the table grows", "HFG", "HFGJ", "HFG", "HFGJ"],
  ["the table grows into the form's extra bots", "HFG", "HFGJ", "HFGKx", "HFGKJ"],
  ["a friend takes a seat that the form had dropped", "HFGab", "HFGJb", "HFG", "HFGJ"],
])("the form keeps its edits when %s", (_, before, now, edited, wanted) => {
  const form = { seats: seats(edited), flavors: FLAVORS.slice(0, edited.length) } as SetUp;
  expect(withArrivals(form, seats(before), seats(now), FLAVORS)).toEqual({
    seats: seats(wanted),
    flavors: FLAVORS.slice(0, wanted.length),
  });
});

test.each([
  [[], "Thinking"],
  [["milk"], "Grabbing"],
])("with %j in the middle, the big screen says that a player is %s", (pile, tag) => {
  const room = { seats: ["here"], waitingFor: [0] };
  const state = { room, winner: null, race: null, pile, settings: { timed: true } };
  expect(tagOf(state as State, 0)).toBe(tag);
});
