// The page's end of the line to Python: one state that comes in, and messages that go out and are
// each acknowledged. There is one link a widget, however many views show it.
import type { Transport, Trouble, Words } from "./transport";

/** `reply` is what Python's handler returned. After an `error`, nothing has changed. */
export interface Answer<Reply = unknown> {
  ok: boolean;
  reply?: Reply;
  error?: string;
}

interface Acknowledgement {
  ack?: string;
  reply?: unknown;
  error?: string;
}

interface Unanswered {
  since: number;
  ping: boolean;
  automatic: boolean;
  resolve(answer: Answer): void;
}

const CHECK_MS = 250;
const WAITING_MS = 1000;
const OFFLINE_MS = 1500; // a short drop mends itself
const PING_MS = 1500;
const SILENT_MS = 3000;

export class Link<State> {
  trouble: Trouble | null = null;
  /** The latest error from Python, until it is dismissed or the next message succeeds. */
  error: string | null = null;
  private readonly listeners = new Set<() => void>();
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly page = Math.random().toString(36).slice(2);
  private sent = 0;
  private lastHeard = 0;
  private lastOnline = 0;
  private broken = false;
  private timer: number | undefined;

  constructor(private readonly transport: Transport<State>) {
    transport.onState(() => this.notify());
    transport.onMessage((message) => this.receive(message as Acknowledgement));
  }

  get state(): State {
    return this.transport.state();
  }

  /** The trouble, as this host tells it. */
  get words(): Words | null {
    return this.trouble && this.transport.host.troubles[this.trouble];
  }

  /** Whether a message is on its way. */
  get busy(): boolean {
    return [...this.unanswered.values()].some((message) => !message.ping);
  }

  /** Whether the Python object is gone for good. */
  get dead(): boolean {
    return this.trouble === "gone";
  }

  /** Call `listener` on every change. The link keeps no timer once the last listener has left. */
  subscribe(listener: () => void): () => void {
    if (!this.listeners.size) {
      this.lastOnline = this.lastHeard = performance.now();
      this.timer = window.setInterval(() => this.check(), CHECK_MS);
    }
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (!this.listeners.size) clearInterval(this.timer);
    };
  }

  /** Resolves once Python has handled the message and the state is up to date. Never rejects. */
  send<Reply = unknown>(type: string, body: object = {}, buffers: ArrayBuffer[] = []) {
    return this.post<Reply>(type, body, buffers, false);
  }

  /** Like `send`, for what no person asked for: its success leaves an earlier error on show. */
  sendAutomatic<Reply = unknown>(type: string, body: object = {}) {
    return this.post<Reply>(type, body, [], true);
  }

  private post<Reply>(type: string, body: object, buffers: ArrayBuffer[], automatic: boolean) {
    const id = `${this.page}-${++this.sent}`;
    return new Promise<Answer<Reply>>((resolve) => {
      const [since, ping] = [performance.now(), type === "ping"];
      this.unanswered.set(id, { since, ping, automatic, resolve: resolve as () => void });
      try {
        this.transport.send({ ...body, type, id }, buffers);
      } catch {
        this.broken = true;
      }
      this.check();
    });
  }

  /** Show an error that the page found by itself. */
  complain(error: string | null): void {
    this.error = error;
    this.notify();
  }

  dismiss(): void {
    this.complain(null);
  }

  private receive(message: Acknowledgement): void {
    const waiting = this.unanswered.get(message?.ack ?? "");
    if (!waiting) return;
    this.unanswered.delete(message.ack ?? "");
    this.lastHeard = performance.now();
    this.trouble = this.diagnose();
    if (message.error || !waiting.automatic) this.error = message.error ?? null;
    waiting.resolve({ ok: !message.error, reply: message.reply, error: message.error });
    this.notify();
  }

  private check(): void {
    const idle = !this.unanswered.size && performance.now() - this.lastHeard > PING_MS;
    if (idle && !this.broken && this.transport.host.health() === "unknown")
      this.sendAutomatic("ping");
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
    const messages = [...this.unanswered.values()];
    if (health === "unknown" && messages.some(({ since }) => now - since > SILENT_MS)) {
      return "silent";
    }
    return messages.some(({ since, ping }) => !ping && now - since > WAITING_MS) ? "waiting" : null;
  }

  private notify(): void {
    for (const listener of [...this.listeners]) listener();
  }
}
