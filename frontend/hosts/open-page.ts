import type { RoomLine } from "./room";
import "./page.css";

const SLOW_MS = 3000;

/** Say that the page is joining, until `widget` has a state and `draw` has drawn it. */
export function openPage(
  line: RoomLine,
  widget: string,
  draw: (el: HTMLElement) => Promise<unknown>,
) {
  const main = document.querySelector("main") as HTMLElement;
  const notice = Object.assign(document.createElement("p"), { className: "cw-page-notice" });
  notice.setAttribute("role", "status");
  notice.textContent = `Joining the ${widget}…`;
  main.append(notice);
  const slow = window.setTimeout(() => {
    notice.textContent =
      "The page has loaded, but it cannot talk to the room. Some networks and ad blockers block " +
      "that. Try another network or browser, or ask the host whether the room is still open.";
  }, SLOW_MS);
  const stop = line.on("change", async () => {
    if (!line.closed && !line.states[widget]) return;
    stop();
    clearTimeout(slow);
    if (line.closed) {
      notice.textContent = line.closed;
      return;
    }
    await draw(main);
    notice.remove();
  });
}
