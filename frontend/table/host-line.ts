// Once a notebook's table has a room, the host plays through it like everyone else. A kernel
// answers nothing while a cell runs, and a race cannot wait for that.
import { newToken, RoomLine } from "../hosts/room";
import type { Transport } from "../hosts/transport";
import { language } from "../shared/sentences";
import type { State } from "./state";
import { words } from "./words";

const ASK_AGAIN_MS = 3000;
const HERE_MS = 5000;

/** Whether this page comes from another computer, so that its "localhost" is not the room's. */
export const servedFromElsewhere = () =>
  /^https?:/.test(location.protocol) &&
  !/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

export function throughRoom(kernel: Transport<State>): Transport<State> {
  const listeners = { state: new Set<() => void>(), message: new Set<(heard: unknown) => void>() };
  let line: RoomLine | null = null;
  let shown = false;
  let timer: number | undefined;
  let asked = { id: "", at: Number.NEGATIVE_INFINITY };
  const live = () => (line?.connected && line.states.table ? line : null);
  const changed = () => {
    for (const listener of listeners.state) listener();
  };
  const hear = (message: unknown) => {
    for (const listener of listeners.message) listener(message);
  };

  const follow = () => {
    const { hosting } = kernel.state();
    if (line && (line.closed || !hosting || !shown || kernel.host.health() === "gone")) {
      line.close(words.theRoomIs());
      line = null;
    }
    const reachable = hosting === "public" || !servedFromElsewhere();
    if (line || !hosting || !shown || !reachable) return;
    if (performance.now() - asked.at < ASK_AGAIN_MS) return;
    // The host's key is asked for, since the state can be saved into the notebook.
    asked = { id: `line-${newToken()}`, at: performance.now() };
    try {
      kernel.send({ type: "room-line", id: asked.id, origin: location.origin }, []);
    } catch {} // the link reports a kernel that has gone
  };
  kernel.onState(() => {
    follow();
    if (!live()) changed();
  });
  kernel.onMessage((message) => {
    const { ack, reply } = message as { ack?: string; reply?: { link: string; key: string } };
    if (ack !== asked.id || !reply || line || !shown) return hear(message);
    asked.at = Number.NEGATIVE_INFINITY;
    line = new RoomLine(reply.link, { token: newToken(), key: reply.key }, language());
    line.on("message table", hear);
    line.on("change", () => {
      if (kernel.host.health() === "gone" && line && !line.closed) follow();
      changed();
    });
  });
  // Without a line of its own, the room cannot tell that the host's page is open.
  const stillHere = () => {
    follow();
    if (!kernel.state().hosting || live() || kernel.host.health() === "gone") return;
    try {
      kernel.send({ type: "here", id: `here-${newToken()}` }, []);
    } catch {} // as above
  };

  return {
    host: kernel.host,
    shown(on) {
      shown = on;
      clearInterval(timer);
      if (on) timer = window.setInterval(stillHere, HERE_MS);
      follow();
    },
    state: () => (live()?.states.table as State | undefined) ?? kernel.state(),
    version: () => (live() ? undefined : kernel.version()),
    send(message, buffers) {
      const room = buffers.length ? null : live(); // a room takes no files
      if (room) room.model("table").send(message, undefined, buffers);
      else kernel.send(message, buffers);
    },
    onState: (listener) => listeners.state.add(listener),
    onMessage: (listener) => listeners.message.add(listener),
  };
}
