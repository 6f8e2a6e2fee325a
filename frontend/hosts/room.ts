// A page's line to a room: one WebSocket that carries every widget's state and messages, and that
// comes back by itself. cookies_widget/_hosts/room/connection.py is the other end.
import type { Catalog } from "../shared/sentences";
import { attention } from "./attention";
import type { Model } from "./model";
import type { Health, Host } from "./transport";
import { words } from "./words";

const QUIET_MS = 3000; // the room beats each second
const RETRY_MS = [100, 400, 1000];
const CONNECT_MS = 5000;
const MOST_FILE_BYTES = 700_000; // as text, within the room's limit on a host's message
const KEPT_SECONDS = 365 * 24 * 3600;

interface FromRoom {
  states?: Record<string, unknown>;
  widgets?: string[];
  from?: string;
  message?: unknown;
  beat?: number;
  closed?: string;
}

/** Whose page this is. The `key` makes it the host's. */
export interface Identity {
  token: string;
  key?: string | null;
}

export function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A browser that blocks storage may throw at the first touch. The page then works until a reload. */
function orElse<Value>(read: () => Value | null | undefined, value: Value): Value {
  try {
    return read() ?? value;
  } catch {
    return value;
  }
}

/**
 * A value that this browser's tabs share. It is a cookie of the room's secret path, since on Binder
 * every launch has one origin, and any repository's page could list what is in localStorage.
 */
export function forBrowser(name: string, given?: string, first = ""): string {
  return orElse(() => {
    const value = given ?? document.cookie.match(`(?:^|; )${name}=([\\w-]+)`)?.[1] ?? first;
    const rules = `path=${location.pathname}; max-age=${KEPT_SECONDS}; samesite=strict`;
    // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store needs https
    if (value) document.cookie = `${name}=${value}; ${rules}`;
    return value;
  }, given ?? first);
}

export function forTab(name: string, given?: string): string {
  return orElse(() => {
    if (given) sessionStorage.setItem(name, given);
    return sessionStorage.getItem(name);
  }, given ?? "");
}

/**
 * This browser's identity at the room that served the page. A teacher's key stays with its tab, so
 * that the students' link is a student's page on her computer too. A table's host is the browser.
 */
export function pageIdentity(keyBelongsTo: "tab" | "browser" = "tab"): Identity {
  const given = location.hash.match(/^#host=([\w-]+)/)?.[1];
  const key =
    keyBelongsTo === "tab"
      ? forTab(`cookies-room ${location.pathname} key`, given)
      : forBrowser("cw-key", given);
  // The address bar may be on a projector.
  if (location.hash) history.replaceState(null, "", location.pathname);
  // The host's link, pasted into a tab that shows the room already, would not load the page again.
  window.addEventListener("hashchange", () => /^#host=/.test(location.hash) && location.reload());
  return { token: forBrowser("cw-token", undefined, newToken()), key: key || null };
}

function asText(file: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(file), (byte) => String.fromCharCode(byte)).join(""));
}

export class RoomLine {
  /** The latest state of each widget that this page shows. */
  states: Record<string, unknown> = {};
  /** Why the room ended the line for good. */
  closed: string | null = null;
  connected = false;
  private catalog: Catalog | null = null;
  readonly host: Host;
  private readonly events = new EventTarget();
  private socket: WebSocket | null = null;
  private timer: number | undefined;
  private failures = 0;

  /** `link` is the room's address, with its last slash. */
  constructor(
    private readonly link: string,
    private readonly identity: Identity,
    private language = "en",
  ) {
    const unreachable = () => ({ what: words.noRoom(), advice: words.noRoomAdvice() });
    this.host = {
      health: (): Health => (this.closed ? "gone" : this.connected ? "alive" : "offline"),
      onReconnect: (listener) => this.on("welcome", listener),
      mostFileBytes: MOST_FILE_BYTES,
      troubles: {
        waiting: () => ({ what: words.waitingForRoom(), advice: words.clickIsKept() }),
        offline: unreachable,
        silent: unreachable,
        gone: () => ({ what: this.closed ?? "", advice: "" }),
      },
    };
    this.connect();
  }

  /** "change" is any change of a state or of the connection. Returns the way to stop listening. */
  on(event: string, listener: (detail?: unknown) => void): () => void {
    const hear = (heard: Event) => listener((heard as CustomEvent).detail);
    this.events.addEventListener(event, hear);
    return () => this.events.removeEventListener(event, hear);
  }

  /** What a widget's bundle needs in place of Jupyter. Its last state outlives its removal. */
  model(widget: string): Model {
    let state = this.states[widget];
    return {
      host: this.host,
      get: (name) => {
        if (name === "_words") return this.catalog;
        state = this.states[widget] ?? state;
        return state;
      },
      on: (event, listener) =>
        event === "change:_words"
          ? this.on("language", listener)
          : this.on(`${event === "msg:custom" ? "message" : "state"} ${widget}`, listener),
      // While the line is down this is dropped, and the widget's link sends it again later.
      send: (message, _, files) => {
        const attached = files.length ? { _files: files.map(asText) } : {};
        if (this.connected) this.say({ to: widget, message: { ...message, ...attached } });
      },
    };
  }

  /** Every widget on this line changes its language, and the room describes them anew. */
  speak(catalog: Catalog | null): void {
    this.catalog = catalog;
    this.language = catalog?.language ?? "en";
    if (this.socket?.readyState === WebSocket.OPEN) this.say({ language: this.language });
    this.tell("language");
  }

  close(why: string): void {
    this.closed = why;
    this.drop();
  }

  private connect(): void {
    const socket = new WebSocket(`${this.link.replace(/^http/, "ws")}socket`);
    const { token, key } = this.identity;
    this.socket = socket;
    socket.onopen = () => this.say({ hello: token, key, language: this.language });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = () => this.drop();
    this.dropAfter(CONNECT_MS);
  }

  private dropAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.drop(), ms);
  }

  private drop(): void {
    clearTimeout(this.timer);
    if (this.socket) this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket?.close();
    this.socket = null;
    this.connected = false;
    const pause = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    if (!this.closed) this.timer = window.setTimeout(() => this.connect(), pause);
    this.tell("change");
  }

  private say(message: object): void {
    this.socket?.send(JSON.stringify(message));
  }

  private receive(heard: FromRoom): void {
    this.dropAfter(QUIET_MS);
    if (heard.beat !== undefined) this.say({ echo: heard.beat, ...attention() });
    if (heard.closed) this.close(heard.closed);
    if (heard.from) this.tell(`message ${heard.from}`, heard.message);
    if (heard.states) {
      const all = { ...this.states, ...heard.states };
      const back = !this.connected;
      this.states = Object.fromEntries((heard.widgets ?? []).map((name) => [name, all[name]]));
      this.connected = true;
      this.failures = 0;
      for (const widget of Object.keys(heard.states)) this.tell(`state ${widget}`);
      if (back) this.tell("welcome");
      this.tell("change");
    }
  }

  private tell(event: string, detail?: unknown): void {
    this.events.dispatchEvent(new CustomEvent(event, { detail }));
  }
}

/** Draw one of the room's widgets in `el`, with the bundle that a notebook would use. */
export async function showWidget(line: RoomLine, widget: string, bundle: string, el: HTMLElement) {
  return (await loadWidget(line, widget, bundle))(el);
}

const sheets = new Map<string, Promise<unknown>>();

/** A way to draw the widget, as often as is needed. Each drawing returns the way to remove it. */
export async function loadWidget(line: RoomLine, widget: string, bundle: string) {
  const model = line.model(widget);
  const address = (ending: string) => new URL(`${bundle}.${ending}`, location.href).href;
  if (!sheets.has(bundle)) {
    const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    sheet.href = address("css");
    const loaded = new Promise((done) => {
      sheet.onload = sheet.onerror = done;
    });
    sheets.set(bundle, loaded);
    document.head.append(sheet);
  }
  const [script] = await Promise.all([import(address("js")), sheets.get(bundle)]);
  const module = script.default();
  module.initialize({ model });
  return (el: HTMLElement) => module.render({ el }) as () => void;
}
