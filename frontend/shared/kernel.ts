// What the page can tell about the kernel without asking it. A ping would do, but it cannot tell
// busy from dead, and it would keep an idle Binder alive for ever.
import type { Model } from "./model";
import type { Health, Host } from "./transport";

const IN_A_NOTEBOOK: Host["troubles"] = {
  waiting: {
    what: "Waiting for Python, which is busy.",
    advice:
      "Nothing is lost: this goes on as soon as it is free. " +
      "If that takes too long, choose Kernel, then Interrupt Kernel.",
  },
  gone: {
    what: "Python was restarted or shut down, so this is only a picture now.",
    advice: "Run the notebook's cells again (Run, then Run All Cells) to start afresh.",
  },
  offline: {
    what: "The server cannot be reached.",
    advice:
      "If it comes back, so does this. " +
      "On Binder, which stops after ten idle minutes, open your link again.",
  },
  silent: {
    what: "Python does not answer.",
    advice: "If a cell is running, wait. If none is, reload the page.",
  },
};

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
function watchKernel(model: Model): () => Health {
  const manager = (model as { widget_manager?: Manager }).widget_manager;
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
  return { health: watchKernel(model), troubles: IN_A_NOTEBOOK };
}
