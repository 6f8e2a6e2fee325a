import { beforeEach, expect, test, vi } from "vitest";
import { FakePython } from "../hosts/fake-python";
import { Link } from "../hosts/link";
import { RaceClock } from "./race";
import { scramble } from "./scenes";

const COUNT = 800;

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function start(state = scramble()) {
  const python = new FakePython(state);
  const clock = new RaceClock("race", new Link(python), () => {});
  clock.run(COUNT);
  return { python, clock, grabs: () => python.sent.map(({ seat, card }) => `${seat} ${card}`) };
}

test("nothing can be grabbed before the count of three", () => {
  const { clock, grabs } = start();
  for (const count of [1, 2, 3]) {
    expect(clock.count).toBe(count);
    clock.grab("milk", false);
    vi.advanceTimersByTime(COUNT);
  }
  expect([clock.count, clock.early, grabs()]).toEqual([0, true, []]);
  clock.grab("milk", false);
  expect(grabs()).toEqual(["0 milk"]);
});

test("each bot grabs at its own time after Go, and takes the best card left", () => {
  const { grabs } = start();
  vi.advanceTimersByTime(3 * COUNT + 999);
  expect(grabs()).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(grabs()).toEqual(["1 milk"]);
  vi.advanceTimersByTime(60_000);
  expect(grabs()).toEqual(["1 milk", "2 wild"]);
});

test("the first on screen wins, though Python has answered nothing yet", () => {
  const { clock, grabs } = start();
  vi.advanceTimersByTime(3 * COUNT + 999);
  clock.grab("milk", false);
  vi.advanceTimersByTime(1001);
  expect(grabs()).toEqual(["0 milk", "1 wild", "2 fortune"]);
});

test("a grab tells how long after Go it came", () => {
  const { python, clock } = start();
  vi.advanceTimersByTime(3 * COUNT + 420);
  clock.grab("milk", false);
  expect(python.sent[0]?.ms).toBe(420);
});

test("a card that a bot has just taken cannot be grabbed", () => {
  const { clock, grabs } = start();
  vi.advanceTimersByTime(3 * COUNT + 1000);
  clock.grab("milk", false);
  expect([grabs(), clock.owed(0)]).toEqual([["1 milk"], 1]);
});

test("a grab counts once, before Python's state has it and after", () => {
  const { python, clock } = start();
  vi.advanceTimersByTime(3 * COUNT);
  clock.grab("milk", false);
  expect([clock.ahead.length, clock.owed(0)]).toEqual([1, 0]);
  python.publish(scramble({ grabbed: [1, 0, 0], owed: [0, 1, 1] }, ["wild", "fortune"]));
  expect([clock.ahead.length, clock.owed(0)]).toEqual([0, 0]);
});

test("a refused grab goes back on the pile", async () => {
  const { python, clock, grabs } = start();
  vi.advanceTimersByTime(3 * COUNT);
  clock.grab("milk", false);
  python.answer({ error: "No." });
  await vi.advanceTimersByTimeAsync(1000);
  expect([clock.owed(0), grabs()]).toEqual([1, ["0 milk", "1 milk"]]);
});

test("a double click is a slip, and a second click is greed", () => {
  const { python, clock } = start();
  vi.advanceTimersByTime(3 * COUNT);
  clock.grab("milk", false);
  clock.grab("wild", true);
  expect(clock.owed(0)).toBe(0);
  clock.grab("wild", false);
  expect([clock.owed(0), python.sent.map(({ earlier }) => earlier)]).toEqual([-1, [0, 1]]);
});

test("whoever threw the milk cannot grab it", () => {
  const { clock, grabs } = start(scramble({ barred: true, milk: true }, ["milk"]));
  vi.advanceTimersByTime(3 * COUNT);
  clock.grab("milk", false);
  expect(grabs()).toEqual([]);
});

test("a held race stands still, and starts again with a new count", () => {
  const { clock, grabs } = start();
  vi.advanceTimersByTime(3 * COUNT + 900);
  clock.hold();
  vi.advanceTimersByTime(60_000);
  clock.run(COUNT);
  expect(clock.count).toBe(1);
  vi.advanceTimersByTime(3 * COUNT + 999);
  expect(grabs()).toEqual([]);
  vi.advanceTimersByTime(1);
  expect(grabs()).toEqual(["1 milk"]);
});
