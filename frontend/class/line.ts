// This page's line to its class. The teacher's two pages share a key, and differ in their address.
import { newToken, pageIdentity, RoomLine } from "../shared/room";

const view = location.search === "?private" ? "private" : "projector";
const identity = pageIdentity();
if (identity.key) {
  identity.token = `${view}-${newToken()}`;
  history.replaceState(null, "", `?${view}`);
}

export const line = new RoomLine(location.origin + location.pathname, identity);

export function teachersPage(other: typeof view): string {
  return `?${other}#host=${identity.key}`;
}
