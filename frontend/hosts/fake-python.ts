// A transport for unit tests, with the test in Python's place.
import type { Health, Host, Transport, Trouble } from "./transport";

export type Sent = { type: string; id: string } & Record<string, unknown>;

const words = (trouble: Trouble) => () => ({ what: `It is ${trouble}.`, advice: "Try this." });

export class FakePython<State> implements Transport<State> {
  health: Health = "alive";
  /** Every message but the pings. */
  readonly sent: Sent[] = [];
  readonly pings: Sent[] = [];
  readonly host: Host = {
    health: () => this.health,
    onReconnect: (listener) => {
      this.reconnect = listener;
      return () => {};
    },
    troubles: {
      waiting: words("waiting"),
      gone: words("gone"),
      offline: words("offline"),
      silent: words("silent"),
    },
  };
  reconnect = () => {};
  private changed = () => {};
  private heard = (_: unknown) => {};

  constructor(private current: State) {}

  state(): State {
    return this.current;
  }

  version(): number | undefined {
    return (this.current as { _version?: number })._version;
  }

  send(message: object): void {
    const sent = message as Sent;
    (sent.type === "ping" ? this.pings : this.sent).push(sent);
  }

  onState(listener: () => void): void {
    this.changed = listener;
  }

  onMessage(listener: (message: unknown) => void): void {
    this.heard = listener;
  }

  publish(state: State): void {
    this.current = state;
    this.changed();
  }

  /** Acknowledge a message, by default the latest. */
  answer(answer: object = {}, message = this.sent.at(-1)): void {
    this.heard({ ack: message?.id, ...answer });
  }
}
