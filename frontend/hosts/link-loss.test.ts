import { beforeEach, expect, test, vi } from "vitest";
import { FakePython, type Sent } from "./fake-python";
import { Link } from "./link";

type Part = "message" | "state" | "answer";
type Moves = { moves: string[]; _version: number };

/** Answers as _panel/inbox.py does, over a line that takes 20 ms and loses what it is told to. */
class LossyPython extends FakePython<Moves> {
  readonly moves: string[] = [];
  losing: Part[] = [];
  private readonly replies = new Map<string, number>();

  constructor() {
    super({ moves: [], _version: 0 });
  }

  override send(message: object): void {
    super.send(message);
    if (!this.losing.includes("message")) setTimeout(() => this.handle(message as Sent), 20);
  }

  move(name: string): void {
    this.moves.push(name);
    this.sendState();
  }

  private sendState(): void {
    if (this.losing.includes("state")) return;
    this.publish({ moves: [...this.moves], _version: this.moves.length });
  }

  private handle(message: Sent): void {
    const { after, version } = message._link as { after?: string; version: number };
    if (message.type === "ping") {
      if (version !== this.moves.length) this.sendState();
    } else if (!this.replies.has(message.id)) {
      if (after && !this.replies.has(after)) return;
      this.move(message.type);
      this.replies.set(message.id, this.moves.length);
    }
    if (this.losing.includes("answer")) return;
    this.answer({ reply: this.replies.get(message.id), version: this.moves.length }, message);
  }
}

let leaving: (() => void)[];

function connect() {
  const python = new LossyPython();
  const link = new Link(python);
  leaving.push(link.subscribe(() => {}));
  return { python, link };
}

beforeEach(() => {
  vi.useFakeTimers();
  leaving = [];
  return () => {
    for (const leave of leaving) leave();
    vi.useRealTimers();
  };
});

const LOSSES: Part[][] = [["message"], ["state"], ["answer"], ["state", "answer"]];

test.each(LOSSES.map((losing) => ({ losing })))(
  "a click applies once, and resolves on its own state, after 2 s of losing each $losing",
  async ({ losing }) => {
    const { python, link } = connect();
    const resolved = vi.fn();
    python.losing = losing;
    link.send("roll").then((answer) => resolved(answer.reply, link.state.moves));
    await vi.advanceTimersByTimeAsync(2000);
    expect([resolved.mock.calls, link.trouble]).toEqual([[], "waiting"]);
    python.losing = [];
    await vi.advanceTimersByTimeAsync(600);
    expect(resolved.mock.calls).toEqual([[1, ["roll"]]]);
    expect([python.moves, link.trouble, link.busy]).toEqual([["roll"], null, false]);
    await vi.advanceTimersByTimeAsync(1000);
    const pings = python.pings.length;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(python.pings.length).toBe(pings);
  },
);

test("a click does not overtake one that was lost", async () => {
  const { python, link } = connect();
  python.losing = ["message"];
  link.send("first");
  python.losing = [];
  link.send("second");
  await vi.advanceTimersByTimeAsync(1000);
  expect(link.state.moves).toEqual(["first", "second"]);
});

test("an upload to a busy Python goes once, and pings thin out", async () => {
  const { python, link } = connect();
  python.losing = ["message"];
  link.send("upload");
  await vi.advanceTimersByTimeAsync(600_000);
  expect(python.sent).toHaveLength(1);
  expect(python.pings.length).toBeLessThan(150);
});

test("another widget catches up on what the same silence lost", async () => {
  const [question, chart] = [connect(), connect()];
  question.python.losing = chart.python.losing = ["state", "answer"];
  question.link.send("lock");
  chart.python.move("unveil");
  await vi.advanceTimersByTimeAsync(2000);
  question.python.losing = chart.python.losing = [];
  await vi.advanceTimersByTimeAsync(1000);
  expect(chart.link.state.moves).toEqual(["unveil"]);
});

test("a widget that nobody clicked catches up after a reconnection", async () => {
  const { python, link } = connect();
  python.losing = ["state"];
  python.move("by a cell");
  python.losing = [];
  python.reconnect();
  await vi.advanceTimersByTimeAsync(300);
  expect(link.state.moves).toEqual(["by a cell"]);
});
