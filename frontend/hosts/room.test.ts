import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Link } from "./link";
import { overModel } from "./model";
import { RoomLine } from "./room";

class Socket {
  static all: Socket[] = [];
  sent: Record<string, unknown>[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: () => void;
  constructor(readonly url: string) {
    Socket.all.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  hear(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  welcome() {
    this.onopen?.();
    this.hear({ states: { table: { turn: 1 } }, widgets: ["table"] });
  }
}
const latest = () => Socket.all.at(-1) as Socket;

function joined() {
  const line = new RoomLine("https://hub.example/room/", { token: "new" });
  latest().welcome();
  const link = new Link(overModel(line.model("table")));
  link.subscribe(() => {});
  return link;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", Socket);
  Socket.all = [];
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a room that goes silent is reported within five seconds", () => {
  const link = joined();
  expect(latest().url).toBe("wss://hub.example/room/socket");
  for (let second = 0; second < 10; second++) {
    vi.advanceTimersByTime(1000);
    latest().hear({ beat: second });
  }
  expect([link.trouble, latest().sent.at(-1)]).toEqual([null, { echo: 9, idle: 9, seen: true }]);
  vi.advanceTimersByTime(5000);
  expect(link.words?.what).toBe("The room cannot be reached.");
});

test("after a drop it comes back as the same guest, and sends the lost click again", () => {
  const link = joined();
  latest().onclose?.();
  link.send("move");
  vi.advanceTimersByTime(600);
  latest().welcome();
  vi.advanceTimersByTime(250);
  const [hello, ping] = latest().sent as { hello?: string; message: { id: string } }[];
  latest().hear({ from: "table", message: { ack: ping?.message.id } });
  expect(hello?.hello).toBe("new");
  expect(latest().sent.at(-1)).toMatchObject({ to: "table", message: { type: "move" } });
});

test("told that the room has closed, it says why and does not come back", () => {
  const link = joined();
  latest().hear({ closed: "The host has closed the room." });
  vi.advanceTimersByTime(60_000);
  expect([link.words?.what, Socket.all.length]).toEqual(["The host has closed the room.", 1]);
});
