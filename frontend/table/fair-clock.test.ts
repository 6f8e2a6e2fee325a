import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Link } from "../hosts/link";
import { FairClock } from "./fair-clock";
import type { Race, State } from "./state";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function racing(sinceGo: number | null) {
  const fair = { ready: false, countMs: 2400, sinceGo, settled: [] as string[] };
  const race: Race = {
    id: "r",
    person: 0,
    barred: false,
    milk: false,
    grabbed: [0, 0],
    owed: [1, 1],
    bots: [],
    fair,
  };
  const state = { race, pile: ["milk", "jam"], hands: [[], []], beats: [] } as unknown as State;
  const sent: { type: string; name?: string; ms?: number }[] = [];
  const sendAutomatic = async (type: string, body: object) => {
    sent.push({ type, ...body });
    return { ok: true };
  };
  const clock = new FairClock("r", { state, sendAutomatic } as unknown as Link<State>, () => {});
  clock.run();
  return { clock, state, fair, sent };
}

test("it says once that it is ready, and counts only when the room does", () => {
  const { clock, sent } = racing(null);
  clock.ready();
  clock.ready();
  vi.advanceTimersByTime(10_000);
  expect([clock.count, sent.map(({ type }) => type)]).toEqual([null, ["ready"]]);
});

test("a grab is timed from this screen's own Go, and one before it is not sent", () => {
  const { clock, sent } = racing(-2400);
  const counts = [0, 800, 800].map((ms) => vi.advanceTimersByTime(ms) && clock.count);
  clock.grab("milk", false);
  expect([counts, clock.early, sent]).toEqual([[1, 2, 3], true, []]);
  vi.advanceTimersByTime(800 + 345);
  clock.grab("milk", false);
  expect(sent).toMatchObject([{ type: "reach", card: "milk", ms: 345 }]);
  expect([clock.ahead.length, clock.owed(0)]).toEqual([1, 0]);
});

test("after a reload the time runs from the Go that was missed", () => {
  const { clock, sent } = racing(5000);
  clock.grab("milk", false);
  expect(sent).toMatchObject([{ ms: 5000 }]);
});

test("a second click is no greed while the first is in doubt, and a lost card can be replaced", () => {
  const { clock, state, sent } = racing(0);
  clock.grab("milk", false);
  clock.grab("jam", false);
  expect(sent).toHaveLength(1);
  state.pile = ["jam"];
  expect([clock.ahead, clock.owed(0)]).toEqual([[], 1]);
  clock.grab("jam", false);
  expect(sent).toHaveLength(2);
});
