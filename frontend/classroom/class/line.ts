// This page's line to its class. The teacher's two pages share a key, and differ in their address.
import { newToken, pageIdentity, RoomLine } from "../../hosts/room";

const view = location.search === "?private" ? "private" : "projector";
const identity = pageIdentity();
if (identity.key) {
  identity.token = `${view}-${newToken()}`;
  history.replaceState(null, "", `?${view}`);
}

export const line = new RoomLine(location.origin + location.pathname, identity);

// A guest is told to ask the host for a new link, but she is the host.
if (identity.key) {
  const stopped = () => ({
    what: "The class cannot be reached.",
    advice:
      "This page keeps trying. If the class has stopped, start the same lesson again, and the " +
      "work comes back. In a notebook, choose Run, then Run All Cells.",
  });
  Object.assign(line.host.troubles, { offline: stopped, silent: stopped });
}

export function teachersPage(other: typeof view): string {
  return `?${other}#host=${identity.key}`;
}
