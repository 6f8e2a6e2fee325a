// What the page can tell about the kernel without asking it. A ping would do, but it cannot tell
// busy from dead, and it would keep an idle Binder alive for ever.
import type { AnyModel } from "@anywidget/types";

export type Health = "alive" | "restarted" | "offline" | "unknown";

interface Kernel {
  status: string;
  connectionStatus: string;
}
interface JupyterModel {
  comm_live?: boolean;
  comm?: { on_msg(handler: (message: unknown) => unknown): void; send(data: object): void };
  _handle_comm_msg?(message: unknown): Promise<void>;
}
interface Manager {
  kernel?: Kernel | null;
  get_model?(id: string): Promise<JupyterModel> | undefined;
}

/**
 * anywidget drops every message to a widget that took over two seconds to load, as on a slow
 * computer. If it has given up on this one, listen as plain ipywidgets does, and catch up.
 */
async function listenAfterSlowLoad(model: JupyterModel): Promise<void> {
  try {
    await model._handle_comm_msg?.({ content: { data: { method: "none" } } });
  } catch {
    const plain: JupyterModel = Object.getPrototypeOf(Object.getPrototypeOf(model));
    model.comm?.on_msg((message) => plain._handle_comm_msg?.call(model, message));
    model.comm?.send({ method: "request_state" });
  }
}

/** A function that gives the kernel's health now. It is "unknown" in hosts other than Jupyter. */
export function watchKernel(model: AnyModel): () => Health {
  const manager = model.widget_manager as unknown as Manager | undefined;
  let jupyterModel: JupyterModel | undefined;
  Promise.resolve()
    .then(() => manager?.get_model?.(model.get("_id")))
    .then((found) => {
      jupyterModel = found;
      return found && listenAfterSlowLoad(found);
    })
    .catch(() => {}); // a host with no such model stays "unknown"
  return () => {
    if (jupyterModel?.comm_live === undefined) return "unknown";
    const kernel = manager?.kernel;
    if (!jupyterModel.comm_live || kernel === null) return "restarted";
    if (kernel === undefined) return "unknown";
    if (/dead|restarting|terminating/.test(kernel.status)) return "restarted";
    return kernel.connectionStatus === "connected" ? "alive" : "offline";
  };
}
