// Running all the cells leaves a reader at the notebook's end, which an open prediction veils. Our
// JupyterLab extension sees to that. This is for a JupyterLab without it, and has only the page to
// go by.
import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Time for the host to put a new widget in its cell, or to draw the cells that it scrolled to. */
const SETTLE_MS = 300;
/** A windowed notebook also draws questions as its reader scrolls, which is no new run. */
const READING_MS = 2000;
const MOVES = ["wheel", "touchmove", "keydown", "pointerdown"];
const UNFINISHED = `[data-question]:is([data-status="open"], [data-status="wrong"]),
  .jp-Cell:has(h2) > .jp-showHiddenCellsButton`;

const settle = () => new Promise((done) => setTimeout(done, SETTLE_MS));

/** Every widget has its own copy of this module, so what they share is kept on the notebook. */
type Notebook = HTMLElement & { cwReader?: { movedAt: number; backAt: number } };

function readerOf(notebook: Notebook) {
  if (!notebook.cwReader) {
    const reader = { movedAt: -Infinity, backAt: -Infinity };
    for (const event of MOVES) {
      const options = { capture: true, passive: true };
      notebook.addEventListener(event, () => (reader.movedAt = performance.now()), options);
    }
    notebook.cwReader = reader;
  }
  return notebook.cwReader;
}

async function goBack(notebook: Notebook, form: HTMLElement, drawnAt: number): Promise<void> {
  const reader = readerOf(notebook);
  const scroller = notebook.querySelector(".jp-WindowedPanel-outer");
  const last = notebook.querySelector(".jp-WindowedPanel-viewport")?.lastElementChild;
  const started = performance.now();
  if (!scroller || !last || reader.backAt > drawnAt) return;
  if (drawnAt - reader.movedAt < READING_MS) return;
  const { top, bottom } = scroller.getBoundingClientRect();
  const inView = (box: DOMRect) => box.height > 0 && box.bottom > top && box.top < bottom;
  if (!inView(last.getBoundingClientRect())) return;
  if (inView(form.getBoundingClientRect())) return;

  reader.backAt = Infinity; // on the way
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
  reader.backAt = performance.now();
}

/** Takes a reader at the end back to the first unfinished step, when a question has just run. */
export function useWayBack(form: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const drawnAt = performance.now();
    const look = () => {
      // A windowed notebook takes the cells that are out of view off the page.
      const notebook =
        form.current?.closest<HTMLElement>(".jp-Notebook") ??
        document.querySelector<HTMLElement>(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Notebook");
      if (form.current && notebook && !notebook.closest(".cw-lesson")) {
        goBack(notebook, form.current, drawnAt);
      }
    };
    let timer = setTimeout(look, SETTLE_MS);
    const lookAgain = () => {
      clearTimeout(timer);
      timer = setTimeout(look, SETTLE_MS);
    };
    // On a slow computer Lab scrolls to the end only after the questions are drawn, so follow
    // its scrolling until the reader takes over.
    const following = new AbortController();
    const options = { capture: true, passive: true, signal: following.signal };
    document.addEventListener("scroll", lookAgain, options);
    for (const event of MOVES) document.addEventListener(event, () => following.abort(), options);
    return () => {
      following.abort();
      clearTimeout(timer);
    };
  }, []);
}
