// This page's line to its class. The teacher's two pages share a key, and differ in their address.
import { useLayoutEffect, useReducer } from "preact/hooks";
import { newToken, pageIdentity, RoomLine } from "../../hosts/room";

const view = location.search.match(/^\?(private|projector)$/)?.[1];
export const identity = pageIdentity();
if (view) {
  identity.token = `${view}-${newToken()}`;
  history.replaceState(null, "", `?${view}`);
}

export const line = new RoomLine(location.origin + location.pathname, identity);

/** Draw again whenever any of the page's states changes, or the connection does. */
export function useLine(): void {
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => line.on("change", () => draw()), []);
}
