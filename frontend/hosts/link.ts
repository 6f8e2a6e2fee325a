// The page's end of the line to Python: one state that comes in, and messages that go out and are
// each acknowledged. There is one link a widget, however many views show it.
//
// The line may lose anything. While an answer is late the link pings, and a ping that is answered
// first proves the loss, so the message goes again. Python acts on each message once, and in order.
import type { Host, Transport, Trouble, Words } from "./transport";

/** `reply` is what Python's handler returned. After an `error`, nothing has changed. */
export interface Answer<Reply = unknown> {
  ok: boolean;
  reply?: Reply;
  error?: string;
}

/** The shape of the `Requests` that is written from a panel's messages. */
export type Untyped = Record<string, { body: object; reply: unknown }>;
type Body<Request> = Request extends { body: infer Sent }
  ? Record<string, never> extends Sent
    ? [body?: Sent, buffers?: ArrayBuffer[]]
    : [body: Sent, buffers?: ArrayBuffer[]]
  : never;
type ReplyTo<Request> = Request extends { reply: infer Reply } ? Reply : never;

interface Acknowledgement {
  ack: string;
  /** Of the state that Python had when it answered. */
  version?: number;
  reply?: unknown;
  error?: string;
}

interface Unanswered {
  message: object;
  buffers: ArrayBuffer[];
  automatic: boolean;
  since: number;
  /** The pings sent since it last went out. */
  pings: Set<string>;
  /** An answer that waits for its state. */
  early?: Acknowledgement;
  resolve(answer: Answer): void;
}

const CHECK_MS = 250;
const LATE_MS = 500;
const WAITING_MS = 1000;
const OFFLINE_MS = 1500; // a short drop mends itself
const IDLE_MS = 1500;
const SILENT_MS = 3000;
const SLOWEST_PING_MS = 5000;
/** One click can change several widgets, so a link that lost something tells the page's others. */
const LOSS = "cw-loss";

export class Link<State, Requests = Untyped> {
  trouble: Trouble | null = null;
  /** The latest error from Python, until it is dismissed or the next message succeeds. */
  error: string | null = null;
  /** While this is true, a late answer holds nobody up, and so is no trouble. */
  patient = () => false;
  private readonly listeners = new Set<() => void>();
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly page = Math.random().toString(36).slice(2);
  /** Set from when the state may be old until a ping has shown that it is not. */
  private doubt: { since: number; pings: Set<string> } | null = null;
  private sent = 0;
  private lastHeard = 0;
  private lastOnline = 0;
  private lastPing = -Infinity;
  private broken = false;
  private stop = () => {};

  constructor(private readonly transport: Transport<State>) {
    transport.onState(() => {
      for (const { early } of [...this.unanswered.values()]) if (early) this.receive(early);
      this.notify();
    });
    transport.onMessage((message) => this.receive(message as Acknowledgement));
  }

  get state(): State {
    return this.transport.state();
  }

  get host(): Host {
    return this.transport.host;
  }

  /** The trouble, as this host tells it. */
  get words(): Words | null {
    return this.trouble && this.transport.host.troubles[this.trouble]();
  }

  /** Whether a message is on its way. */
  get busy(): boolean {
    return this.unanswered.size > 0;
  }

  /** Whether the Python object is gone for good. */
  get dead(): boolean {
    return this.trouble === "gone";
  }

  /** Call `listener` on every change. The link keeps no timer once the last listener has left. */
  subscribe(listener: () => void): () => void {
    if (!this.listeners.size) this.start();
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (!this.listeners.size) this.stop();
    };
  }

  /** Resolves once Python has handled the message and the state is up to date. Never rejects. */
  send<Type extends keyof Requests>(type: Type, ...[body, buffers]: Body<Requests[Type]>) {
    return this.post<ReplyTo<Requests[Type]>>({ ...(body as object), type }, buffers ?? [], false);
  }

  /** Like `send`, for what no person asked for: its success leaves an earlier error on show. */
  sendAutomatic<Type extends keyof Requests>(type: Type, ...[body]: Body<Requests[Type]>) {
    return this.post<ReplyTo<Requests[Type]>>({ ...(body as object), type }, [], true);
  }

  /** Show an error that the page found by itself. */
  complain(error: string | null): void {
    this.error = error;
    this.notify();
  }

  dismiss(): void {
    this.complain(null);
  }

  private start(): void {
    this.lastOnline = this.lastHeard = performance.now();
    const suspect = () => this.suspect();
    const timer = window.setInterval(() => this.check(), CHECK_MS);
    const unwatch = this.transport.host.onReconnect?.(suspect);
    window.addEventListener(LOSS, suspect);
    this.transport.shown?.(true);
    this.stop = () => {
      this.transport.shown?.(false);
      clearInterval(timer);
      unwatch?.();
      window.removeEventListener(LOSS, suspect);
    };
  }

  private post<Reply>(message: object, buffers: ArrayBuffer[], automatic: boolean) {
    return new Promise<Answer<Reply>>((resolve) => {
      const [id, since] = [this.newId(), performance.now()];
      const waiting = { message, buffers, automatic, since, pings: new Set<string>(), resolve };
      const after = [...this.unanswered.keys()].at(-1);
      this.unanswered.set(id, waiting as Unanswered);
      this.transmit(id, message, buffers, after);
      this.check();
    });
  }

  private newId(): string {
    return `${this.page}-${++this.sent}`;
  }

  /** Python leaves a message alone until it has had the one that it comes `after`. */
  private transmit(id: string, message: object, buffers: ArrayBuffer[], after?: string): void {
    const _link = { after, version: this.transport.version() };
    try {
      this.transport.send({ ...message, id, _link }, buffers);
    } catch {
      this.broken = true;
    }
  }

  private receive(answer: Acknowledgement): void {
    if (!answer?.ack?.startsWith(`${this.page}-`)) return;
    this.lastHeard = performance.now();
    const current = (this.transport.version() ?? Infinity) >= (answer.version ?? 0);
    if (current && this.doubt?.pings.has(answer.ack)) this.doubt = null;
    const waiting = this.unanswered.get(answer.ack);
    if (waiting && current) {
      this.unanswered.delete(answer.ack);
      this.trouble = this.diagnose();
      if (answer.error || !waiting.automatic) this.error = answer.error ?? null;
      waiting.resolve({ ok: !answer.error, reply: answer.reply, error: answer.error });
      this.notify();
    } else if (waiting) {
      waiting.early = answer;
    } else {
      this.sendAgain(answer.ack);
      this.reconsider();
    }
  }

  private sendAgain(ping: string): void {
    const waiting = [...this.unanswered];
    if (!waiting.some(([, { pings }]) => pings.has(ping))) return;
    waiting.forEach(([id, { message, buffers, pings }], place) => {
      pings.clear();
      this.transmit(id, message, buffers, waiting[place - 1]?.[0]);
    });
    window.dispatchEvent(new Event(LOSS));
  }

  private suspect(): void {
    this.doubt = { since: performance.now(), pings: new Set() };
    this.lastPing = -Infinity;
  }

  private check(): void {
    const now = performance.now();
    const health = this.transport.host.health();
    const idle = !this.busy && !this.doubt && now - this.lastHeard > IDLE_MS;
    if (health === "unknown" && idle) this.suspect();
    if (health !== "offline" && !this.dead) this.pingIfLate(now);
    this.reconsider();
  }

  private pingIfLate(now: number): void {
    const late = [...this.unanswered.values()].filter(({ since }) => now - since >= LATE_MS);
    const open = this.doubt ? [...late, this.doubt] : late;
    // Ever more slowly, since pings pile up behind a cell that runs for long.
    const age = now - Math.min(...open.map(({ since }) => since));
    const pause = Math.min(Math.max(LATE_MS, age / 5), SLOWEST_PING_MS);
    if (!open.length || now - this.lastPing < pause) return;
    if (late.some(({ early }) => early)) window.dispatchEvent(new Event(LOSS));
    const id = this.newId();
    for (const { pings } of open) pings.add(id);
    this.lastPing = now;
    this.transmit(id, { type: "ping" }, []);
  }

  private reconsider(): void {
    const trouble = this.diagnose();
    if (trouble === "gone") {
      for (const message of this.unanswered.values()) message.resolve({ ok: false });
      this.unanswered.clear();
    }
    if (trouble !== this.trouble) {
      this.trouble = trouble;
      this.notify();
    }
  }

  private diagnose(): Trouble | null {
    const now = performance.now();
    const health = this.transport.host.health();
    if (health !== "offline") this.lastOnline = now;
    if (this.broken || health === "gone") return "gone";
    if (now - this.lastOnline > OFFLINE_MS) return "offline";
    const [oldest] = this.unanswered.values();
    const waited = now - (oldest?.since ?? now);
    const doubted = now - (this.doubt?.since ?? now);
    if (health === "unknown" && Math.max(waited, doubted) > SILENT_MS) return "silent";
    return waited > WAITING_MS && !this.patient() ? "waiting" : null;
  }

  private notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
