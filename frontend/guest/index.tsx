// The page that a guest opens: the notebook's table, over a line to the room.
import { pageIdentity, RoomLine, showWidget } from "../shared/room";
import "../shared/page.css";

const SLOW_MS = 3000;

const main = document.querySelector("main") as HTMLElement;
const notice = Object.assign(document.createElement("p"), { className: "cw-page-notice" });
notice.setAttribute("role", "status");
main.append(notice);

const line = new RoomLine(location.origin + location.pathname, pageIdentity());
const slow = window.setTimeout(() => {
  notice.textContent =
    "The page has loaded, but it cannot talk to the room. Some networks and ad blockers block " +
    "that. Try another network or browser, or ask the host whether the room is still open.";
}, SLOW_MS);
notice.textContent = "Joining the table…";

const stop = line.on("change", async () => {
  if (!line.closed && !line.states.table) return;
  stop();
  clearTimeout(slow);
  if (line.closed) {
    notice.textContent = line.closed;
    return;
  }
  await showWidget(line, "table", "table", main);
  notice.remove();
});
