import type { RoomLine } from "./room";
import { words } from "./words";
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
  notice.textContent = words.joining();
  main.append(notice);
  const slow = window.setTimeout(() => {
    notice.textContent = words.cannotTalk();
  }, SLOW_MS);
  const begin = async () => {
    if (!line.closed && !line.states[widget]) return;
    stop();
    clearTimeout(slow);
    if (line.closed) {
      notice.textContent = line.closed;
      return;
    }
    await draw(main);
    notice.remove();
  };
  const stop = line.on("change", begin);
  begin();
}
