// The page that a guest opens: the notebook's table, over a line to the room.
import { Link } from "../shared/link";
import { overModel } from "../shared/model";
import { openPage } from "../shared/open-page";
import { pageIdentity, RoomLine, showWidget } from "../shared/room";

const line = new RoomLine(location.origin + location.pathname, pageIdentity());

/** The command's own host can teach a lesson instead. */
function offerLessons(main: HTMLElement) {
  const fold = Object.assign(document.createElement("details"), { className: "cw-page-fold" });
  const summary = fold.appendChild(document.createElement("summary"));
  summary.textContent = "Teach a lesson, or work through one";
  const open = async () => {
    await new Link(overModel(line.model("lessons"))).send("open");
    await showWidget(line, "lessons", "live-class", fold);
  };
  fold.addEventListener("toggle", open, { once: true });
  main.append(fold);
}

openPage(line, "table", async (main) => {
  if ("lessons" in line.states) offerLessons(main);
  await showWidget(line, "table", "table", main);
});
