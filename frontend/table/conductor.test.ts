import { beforeEach, expect, test, vi } from "vitest";
import { FakePython } from "../hosts/fake-python";
import { Link } from "../hosts/link";
import { Conductor } from "./conductor";
import { backs, beat, HAND, scene, scramble } from "./scenes";
import type { State } from "./state";

const BOT_IS_DUE = { steps: true, due: 1 };
const PASS = beat(1, "give", {
  flights: [
    { from: 0, to: 1, cards: ["sandwich"] },
    { from: 2, to: 0, cards: ["milk"] },
    { from: 1, to: 2, cards: ["back"] },
  ],
});
const PASSED = {
  moment: "second",
  hands: [["milk", ...HAND.slice(0, 6)], backs(7), backs(7)],
  beats: [beat(0, "deal"), PASS],
};

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

const aView = () => ({ draw: vi.fn(), fly: vi.fn(), ground: vi.fn(), sound: vi.fn() });

function seat(state: State) {
  const python = new FakePython(state);
  const conductor = Conductor.of(new Link(python));
  const view = aView();
  const leave = conductor.attach(view);
  return { python, conductor, view, leave, sent: () => python.sent.map(({ type }) => type) };
}

test("the screen lags behind the state until the cards have landed and been seen", () => {
  const { python, conductor, view } = seat(scene());
  python.publish(scene(PASSED));
  expect(view.fly).toHaveBeenCalledWith(PASS.flights, 850);
  expect(conductor.spread().hands[0]).toHaveLength(6);
  vi.advanceTimersByTime(850);
  expect(conductor.spread().hands[0]).toContain("milk");
  expect([conductor.playback.fresh, conductor.listening]).toEqual([["milk"], false]);
  vi.advanceTimersByTime(1000);
  expect([conductor.listening, conductor.told.map(({ text }) => text)]).toEqual([true, ["give"]]);
});

test("at the instant pace nothing flies and nothing waits", () => {
  const { python, conductor, view } = seat(scene());
  python.publish(scene(PASSED, { pace: "instant" }));
  expect([conductor.listening, view.fly.mock.calls]).toEqual([true, []]);
});

test("moves that a cell made too fast to watch are skipped", () => {
  const { python, conductor } = seat(scene());
  python.publish(scene({ beats: [beat(3000, "roll")] }));
  expect(conductor.caughtUp).toBe(true);
});

test("a second click before Python's reply is not a second answer", async () => {
  const { python, conductor, sent } = seat(scene());
  const first = conductor.answer("roll");
  conductor.answer("roll");
  expect(sent()).toEqual(["move"]);
  python.answer({ error: "No." });
  await first;
  expect(conductor.listening).toBe(true);
});

test("a bot moves once after a moment, however many views there are", () => {
  const { conductor, sent } = seat(scene(BOT_IS_DUE));
  conductor.attach(aView());
  vi.advanceTimersByTime(499);
  expect(sent()).toEqual([]);
  vi.advanceTimersByTime(60_000);
  expect(sent()).toEqual(["step"]);
});

test("a step that failed is tried again only once its error has been read", async () => {
  const { python, conductor, sent } = seat(scene(BOT_IS_DUE));
  vi.advanceTimersByTime(500);
  python.answer({ error: "No." });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sent()).toEqual(["step"]);
  conductor.link.dismiss();
  vi.advanceTimersByTime(500);
  expect(sent()).toEqual(["step", "step"]);
});

test("the bots wait while the table is paused", () => {
  const { python, sent } = seat(scene(BOT_IS_DUE, { paused: true }));
  vi.advanceTimersByTime(60_000);
  expect(sent()).toEqual([]);
  python.publish(scene(BOT_IS_DUE));
  vi.advanceTimersByTime(500);
  expect(sent()).toEqual(["step"]);
});

test("a person's first race waits until they are ready, and their second does not", () => {
  const { python, conductor } = seat(scramble());
  vi.advanceTimersByTime(60_000);
  expect([conductor.briefing, conductor.clock]).toEqual([true, null]);
  conductor.startRacing();
  expect(conductor.clock?.count).toBe(1);
  python.publish(scramble({ id: "next" }));
  expect(conductor.clock).toMatchObject({ id: "next", count: 1 });
});

test("a grab shows in the hand before Python has heard of it", () => {
  const { conductor } = seat(scramble());
  conductor.startRacing();
  vi.advanceTimersByTime(3 * 850);
  conductor.clock?.grab("milk", false);
  const { hands, pile } = conductor.spread();
  expect([hands[0]?.[0], pile]).toEqual(["milk", ["wild", "fortune"]]);
});

type Seated = ReturnType<typeof seat>;
const HOLDS: Record<string, (table: Seated) => () => void> = {
  "another screen is open": ({ conductor }) => conductor.hold(),
  "the tab is hidden": () => {
    const hide = (hidden: boolean) => {
      vi.spyOn(document, "hidden", "get").mockReturnValue(hidden);
      document.dispatchEvent(new Event("visibilitychange"));
    };
    hide(true);
    return () => hide(false);
  },
  "the server is out of reach": ({ python }) => {
    python.health = "offline";
    return () => {
      python.health = "alive";
    };
  },
};

test.each(Object.entries(HOLDS))("the race waits while %s", (_, hold) => {
  const table = seat(scramble());
  table.conductor.startRacing();
  const release = hold(table);
  vi.advanceTimersByTime(60_000);
  expect(table.sent()).toEqual([]);
  release();
  vi.advanceTimersByTime(4000);
  expect(table.sent()).toEqual(["grab"]);
});

test("the next person's hand cannot be opened by the last one's second press", () => {
  const { python, conductor } = seat(scene());
  python.publish(scene({ viewer: null, handover: 1, moment: "second" }));
  expect(conductor.mayShowHand).toBe(false);
  vi.advanceTimersByTime(500);
  expect(conductor.mayShowHand).toBe(true);
});

test.each([
  ["a bot's move", scene(BOT_IS_DUE)],
  ["a race", scramble()],
  ["cards in the air", scene(PASSED)],
  ["a hand-over", scene({ viewer: null })],
])("no timer outlives the last view, during %s", (_, state) => {
  const { python, conductor, leave } = seat(scene());
  conductor.startRacing();
  python.publish(state);
  expect(vi.getTimerCount()).toBe(2); // one is the link's
  leave();
  expect(vi.getTimerCount()).toBe(0);
});

const GRABS = [1, 2, 3, 4].map((number) =>
  beat(number, "grab", { seat: 1, flights: [{ from: "pile", to: 1, cards: ["jam"] }] }),
);

test("Pause stops a scramble at once, and Step shows one more grab", () => {
  const { python, conductor, view } = seat(scene());
  python.publish(scene({ beats: [beat(0, "deal"), ...GRABS] }));
  conductor.pause(true); // and Python does not answer
  vi.advanceTimersByTime(60_000);
  expect([view.fly.mock.calls.length, conductor.spread().pile.length]).toEqual([1, 3]);
  conductor.stepOnce();
  vi.advanceTimersByTime(60_000);
  expect(conductor.spread().pile).toHaveLength(2);
  conductor.pause(false);
  vi.advanceTimersByTime(1000);
  expect(conductor.caughtUp).toBe(true);
});

test("Pause stops a race at once", () => {
  const { conductor, sent } = seat(scramble());
  conductor.startRacing();
  vi.advanceTimersByTime(3 * 850 + 999);
  conductor.pause(true);
  vi.advanceTimersByTime(60_000);
  expect(sent()).toEqual(["settings"]);
});

/** Seats 0 and 2 are people at one screen. */
function shared(changes: Partial<State>): State {
  const state = scene(changes, { pace: "instant" });
  const seats = state.setUp.seats.with(2, { name: "Blue", bot: null });
  return { ...state, setUp: { ...state.setUp, seats } };
}

test("at a shared screen a bot waits until new cards have been seen, at any pace", () => {
  const { python, sent } = seat(shared({}));
  python.publish(shared({ ...PASSED, ...BOT_IS_DUE }));
  vi.advanceTimersByTime(2499);
  expect(sent()).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(sent()).toEqual(["step"]);
});

test("no timer hides a hand for the next person", () => {
  const { conductor, sent } = seat(shared({ steps: true, due: 2 }));
  vi.advanceTimersByTime(60_000);
  expect([conductor.lastLook, sent()]).toEqual([true, []]);
});

test("a race sounds its count and each grab, in one view only", () => {
  const { conductor, view } = seat(scramble());
  const other = aView();
  conductor.attach(other);
  conductor.startRacing();
  vi.advanceTimersByTime(60_000);
  expect(view.sound.mock.calls.join(" ")).toBe("count count count go milk grab");
  expect(other.sound).not.toHaveBeenCalled();
});

test("milk that arrives face down sounds like any card", () => {
  const { python, view } = seat(scene());
  python.publish(scene(PASSED));
  vi.advanceTimersByTime(60_000);
  expect(view.sound.mock.calls).toEqual([["cards"]]);
});
