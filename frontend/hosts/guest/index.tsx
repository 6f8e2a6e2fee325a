// The page that a guest opens: the notebook's table, over a line to the room.
import { Link } from "../link";
import { overModel } from "../model";
import { openPage } from "../open-page";
import { followLanguage } from "../page-language";
import { loadWidget, pageIdentity, RoomLine, showWidget } from "../room";

const line = new RoomLine(location.origin + location.pathname, pageIdentity("browser"));

/** The command's own host can teach a lesson instead. */
function offerLessons(main: HTMLElement) {
  const fold = Object.assign(document.createElement("details"), { className: "cw-page-fold" });
  const summary = fold.appendChild(document.createElement("summary"));
  summary.textContent = "Teach a lesson, or work through one";
  const open = async () => {
    const link = new Link(overModel(line.model("lessons")));
    const wait = Object.assign(document.createElement("p"), {
      textContent: "Opening the lessons…",
    });
    fold.append(wait);
    const stop = link.subscribe(() => {}); // only a link with a listener repeats what is lost
    await link.send("open");
    stop();
    await showWidget(line, "lessons", "live-class", fold);
    wait.remove();
  };
  fold.addEventListener("toggle", open, { once: true });
  main.prepend(fold);
  // The table takes the rest of the window, so that its lowest buttons stay in view.
  main.style.setProperty("--cw-room", `calc(100svh - ${fold.offsetHeight + 4}px)`);
}

await followLanguage(line);
openPage(line, "table", async (main) => {
  const draw = await loadWidget(line, "table", "table");
  // Only now, or the fold would jump from under the pointer as the table arrives.
  if ("lessons" in line.states) offerLessons(main);
  draw(main);
});
