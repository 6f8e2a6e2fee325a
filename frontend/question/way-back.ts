// Running all the cells leaves a reader at the notebook's end, which an open prediction veils. Our
// JupyterLab extension sees to that. This is for a JupyterLab without it, and has only the page to
// go by.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Time for the host to put a new widget in its cell, or to draw the cells that it scrolled to. */
const SETTLE_MS = 300;
/** A windowed notebook also draws questions as its reader scrolls, which is no new run. */
const READING_MS = 2000;
const UNFINISHED = `[data-question]:is([data-status="open"], [data-status="wrong"]),
  .jp-Cell:has(h2) > .jp-showHiddenCellsButton`;

const settle = () => new Promise((done) => setTimeout(done, SETTLE_MS));

/** Every widget has its own copy of this module, so what they share is kept on the notebook. */
type Notebook = HTMLElement & { cwReader?: { movedAt: number; onTheWay: boolean } };

function readerOf(notebook: Notebook) {
  if (!notebook.cwReader) {
    const reader = { movedAt: -Infinity, onTheWay: false };
    for (const event of ["wheel", "touchmove", "keydown", "pointerdown"]) {
      const options = { capture: true, passive: true };
      notebook.addEventListener(event, () => (reader.movedAt = performance.now()), options);
    }
    notebook.cwReader = reader;
  }
  return notebook.cwReader;
}

async function goBack(notebook: Notebook, form: HTMLElement): Promise<void> {
  const reader = readerOf(notebook);
  const scroller = notebook.querySelector(".jp-WindowedPanel-outer");
  const last = notebook.querySelector(".jp-WindowedPanel-viewport")?.lastElementChild;
  const started = performance.now();
  if (!scroller || !last || reader.onTheWay || started - reader.movedAt < READING_MS) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  const inView = (box: DOMRect) => box.height > 0 && box.bottom > top && box.top < bottom;
  if (!inView(last.getBoundingClientRect())) return;
  if (inView(form.getBoundingClientRect())) return;

  reader.onTheWay = true;
  // A windowed notebook holds only the cells in view, so look a screen at a time.
  for (let y = 0; y < scroller.scrollHeight && reader.movedAt < started; y += bottom - top) {
    scroller.scrollTop = y;
    await settle();
    const next = [...notebook.querySelectorAll(UNFINISHED)].find((each) => each.checkVisibility());
    if (!next) continue;
    // The first question belongs with the lesson's title.
    if (y > 0 || !inView(next.getBoundingClientRect())) next.scrollIntoView({ block: "center" });
    break;
  }
  reader.onTheWay = false;
}

/** Takes a reader at the end back to the first unfinished step, when a question has just run. */
export function useWayBack(form: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const timer = setTimeout(() => {
      // A windowed notebook takes the cells that are out of view off the page.
      const notebook =
        form.current?.closest<HTMLElement>(".jp-Notebook") ??
        document.querySelector<HTMLElement>(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Notebook");
      if (form.current && notebook && !notebook.closest(".cw-lesson")) {
        goBack(notebook, form.current);
      }
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
}
