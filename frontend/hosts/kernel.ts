// What the page can tell about the kernel without asking it. A ping would do, but it cannot tell
// busy from dead, and it would keep an idle Binder alive for ever.

import type { Notebook } from "../shared/unsaved";
import type { Model } from "./model";
import type { Health, Host } from "./transport";
import { IN_A_NOTEBOOK, IN_AN_APP } from "./troubles";

interface Kernel {
  status: string;
  connectionStatus: string;
  connectionStatusChanged: Record<"connect" | "disconnect", (slot: () => void) => void>;
}
interface JupyterModel {
  comm_live?: boolean;
  comm?: { on_msg(handler: (message: unknown) => unknown): void; send(data: object): void };
  _handle_comm_msg?(message: unknown): Promise<void>;
}
interface Manager {
  context?: Notebook;
  kernel?: Kernel | null;
  get_model?(id: string): Promise<JupyterModel> | undefined;
}

const managerOf = (model: Model) => (model as { widget_manager?: Manager }).widget_manager;

/** The document that shows the widget, in JupyterLab and Notebook 7. */
export function notebookOf(model: Model): Notebook | undefined {
  return managerOf(model)?.context;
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
function watchKernel(model: Model): () => Health {
  const manager = managerOf(model);
  let jupyterModel: JupyterModel | undefined;
  Promise.resolve()
    .then(() => manager?.get_model?.(model.get("_id") as string))
    .then((found) => {
      jupyterModel = found;
      return found && listenAfterSlowLoad(found);
    })
    .catch(() => {}); // a host with no such model stays "unknown"
  return () => {
    if (jupyterModel?.comm_live === undefined) return "unknown";
    const kernel = manager?.kernel;
    if (!jupyterModel.comm_live || kernel === null) return "gone";
    if (kernel === undefined) return "unknown";
    if (/dead|restarting|terminating/.test(kernel.status)) return "gone";
    return kernel.connectionStatus === "connected" ? "alive" : "offline";
  };
}

export function kernelHost(model: Model): Host {
  return {
    health: watchKernel(model),
    troubles: document.body.dataset.voila ? IN_AN_APP : IN_A_NOTEBOOK,
    onReconnect(listener) {
      const kernel = managerOf(model)?.kernel;
      const changed = () => kernel?.connectionStatus === "connected" && listener();
      kernel?.connectionStatusChanged.connect(changed);
      return () => kernel?.connectionStatusChanged.disconnect(changed);
    },
  };
}
