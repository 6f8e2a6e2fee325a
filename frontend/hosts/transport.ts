// All that a link needs of the line to Python, whatever carries it.

/** "gone" is for good. "unknown" makes the link find out by pinging. */
export type Health = "alive" | "gone" | "offline" | "unknown";

/** "waiting": an answer is late. "silent": so is the answer to a ping. */
export type Trouble = "waiting" | "gone" | "offline" | "silent";

/** One short sentence on what is wrong, and then what to do about it. */
export interface Words {
  what: string;
  advice: string;
}

/** Where Python runs: a notebook's kernel, the app, or a room. */
export interface Host {
  chooseLanguage?(code: string): void;
  health(): Health;
  troubles: Record<Trouble, () => Words>;
  /** The largest file that a message may carry, if that is less than Jupyter allows. */
  mostFileBytes?: number;
  /** Tells of each new connection, until the returned function is called. */
  onReconnect?(listener: () => void): () => void;
}

export interface Transport<State> {
  readonly host: Host;
  state(): State;
  /** It rises with each new state. A line that cannot lose a state needs none. */
  version(): number | undefined;
  /** Throws if Python is gone for good. */
  send(message: object, buffers: ArrayBuffer[]): void;
  /** Told when the first view of the widget appears, and when the last one goes. */
  shown?(on: boolean): void;
  onState(listener: () => void): void;
  onMessage(listener: (message: unknown) => void): void;
}
