import { beforeEach, expect, test, vi } from "vitest";
import { FakePython } from "./fake-python";
import { Link } from "./link";

let python: FakePython<{ turn: number }>;
let link: Link<{ turn: number }>;
let leave: () => void;
const drawn = vi.fn();

beforeEach(() => {
  vi.useFakeTimers();
  python = new FakePython({ turn: 0 });
  link = new Link(python);
  leave = link.subscribe(drawn);
  drawn.mockClear();
  return () => vi.useRealTimers();
});

test("a new state is drawn", () => {
  python.publish({ turn: 1 });
  expect([link.state, drawn.mock.calls.length]).toEqual([{ turn: 1 }, 1]);
});

test("each message gets its own reply, and another page's is ignored", async () => {
  const [first, second] = [link.send("roll", { dice: 2 }), link.send("hint")];
  expect(python.sent[0]).toMatchObject({ type: "roll", dice: 2 });
  python.answer({ reply: "theirs" }, { type: "roll", id: "another-1" });
  python.answer({ reply: "b" }, python.sent[1]);
  expect(link.busy).toBe(true);
  python.answer({ reply: "a" }, python.sent[0]);
  expect([(await first).reply, (await second).reply, link.busy]).toEqual(["a", "b", false]);
});

test("an error stays until a person's next message succeeds", async () => {
  const refused = link.send("roll");
  python.answer({ error: "It is not your turn." });
  expect(await refused).toMatchObject({ ok: false, error: "It is not your turn." });
  link.sendAutomatic("step");
  python.answer();
  expect(link.error).toBe("It is not your turn.");
  link.send("roll");
  python.answer();
  expect(link.error).toBeNull();
});

test("a busy Python is waited for, in the host's words", () => {
  link.send("roll");
  vi.advanceTimersByTime(900);
  expect(link.words).toBeNull();
  vi.advanceTimersByTime(60_000);
  expect(link.words).toEqual(python.host.troubles.waiting());
  python.answer();
  expect(link.trouble).toBeNull();
});

test("a short drop is not mentioned, and a long one is until it ends", () => {
  python.health = "offline";
  vi.advanceTimersByTime(1250);
  expect(link.trouble).toBeNull();
  vi.advanceTimersByTime(1000);
  expect(link.trouble).toBe("offline");
  python.health = "alive";
  vi.advanceTimersByTime(250);
  expect(link.trouble).toBeNull();
});

test("when Python is gone, what was on its way fails", async () => {
  const roll = link.send("roll");
  python.health = "gone";
  vi.advanceTimersByTime(250);
  expect([await roll, link.dead, link.busy]).toEqual([{ ok: false }, true, false]);
});

test("a transport that throws is gone", async () => {
  python.send = () => {
    throw new Error("Cannot send");
  };
  expect([await link.send("roll"), link.dead]).toEqual([{ ok: false }, true]);
});

test("a host that knows its health is never pinged, so an idle Binder can stop", () => {
  vi.advanceTimersByTime(600_000);
  expect(python.pings).toEqual([]);
});

test("a host that does not know is pinged, and its silence is told", () => {
  python.health = "unknown";
  vi.advanceTimersByTime(2000);
  expect([python.pings.length, link.busy, link.trouble]).toEqual([1, false, null]);
  vi.advanceTimersByTime(3000);
  expect(link.trouble).toBe("silent");
  python.answer({}, python.pings[0]);
  expect(link.trouble).toBeNull();
});

test("no timer outlives the last view", () => {
  const other = link.subscribe(() => {});
  leave();
  expect(vi.getTimerCount()).toBe(1);
  other();
  expect(vi.getTimerCount()).toBe(0);
});
