// A transport over anywidget's model, or over the little of it that a page without Jupyter needs.
import { kernelHost } from "./kernel";
import type { Host, Transport } from "./transport";

export interface Model {
  get(name: string): unknown;
  on(
    event: "change:_state" | "change:_words" | "msg:custom",
    listener: (message?: unknown) => void,
  ): void;
  send(message: object, callbacks: undefined, buffers: ArrayBuffer[]): void;
  /** Without it, Python is taken to be a notebook's kernel. */
  host?: Host;
}

export function overModel<State>(model: Model): Transport<State> {
  return {
    host: model.host ?? kernelHost(model),
    state: () => model.get("_state") as State,
    version: () => (model.get("_state") as { _version?: number })._version,
    send: (message, buffers) => model.send(message, undefined, buffers),
    onState: (listener) => model.on("change:_state", listener),
    onMessage: (listener) => model.on("msg:custom", listener),
  };
}
