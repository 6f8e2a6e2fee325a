// What the page can tell about the kernel without asking it. A ping would do, but it cannot tell
// busy from dead, and it would keep an idle Binder alive for ever.
import type { AnyModel } from "@anywidget/types";

export type Health = "alive" | "restarted" | "offline" | "unknown";

interface Kernel {
  status: string;
  connectionStatus: string;
}
interface Manager {
  kernel?: Kernel | null;
  get_model?(id: string): Promise<{ comm_live?: boolean }> | undefined;
}

/** A function that gives the kernel's health now. It is "unknown" in hosts other than Jupyter. */
export function watchKernel(model: AnyModel): () => Health {
  const manager = model.widget_manager as unknown as Manager | undefined;
  let jupyterModel: { comm_live?: boolean } | undefined;
  Promise.resolve()
    .then(() => manager?.get_model?.(model.get("_id")))
    .then((found) => {
      jupyterModel = found;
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
