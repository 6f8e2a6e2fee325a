import { expect, test, vi } from "vitest";
import { kernelHost } from "./kernel";

const CONNECTED = { status: "idle", connectionStatus: "connected" };

async function healthOf(kernel: object | null, comm_live: boolean) {
  const widget_manager = { kernel, get_model: async () => ({ comm_live }) };
  const model = { get: vi.fn(), on: vi.fn(), send: vi.fn(), widget_manager };
  const { health } = kernelHost(model);
  await new Promise((resolve) => setTimeout(resolve));
  return health();
}

test.each([
  ["idle", CONNECTED, true, "alive"],
  ["busy", { ...CONNECTED, status: "busy" }, true, "alive"],
  ["reconnecting", { ...CONNECTED, connectionStatus: "connecting" }, true, "offline"],
  ["dead", { ...CONNECTED, status: "dead" }, true, "gone"],
  ["restarting by itself", { ...CONNECTED, status: "autorestarting" }, true, "gone"],
  ["shut down", null, true, "gone"],
  ["new, and never knew the widget", CONNECTED, false, "gone"],
])("a kernel that is %s", async (_, kernel, live, health) => {
  expect(await healthOf(kernel, live)).toBe(health);
});

test("a host with no widget manager, such as marimo, cannot tell", () => {
  expect(kernelHost({ get: vi.fn(), on: vi.fn(), send: vi.fn() }).health()).toBe("unknown");
});
