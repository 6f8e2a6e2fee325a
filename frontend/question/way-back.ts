import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/** Time for the host to put a new widget in its cell. */
const SETTLE_MS = 300;

/**
 * Run All leaves the reader at the notebook's end, which a new prediction then veils. This takes
 * them back to the top. Anyone who is looking elsewhere is left alone.
 */
export function useWayBack(form: RefObject<HTMLElement | null>) {
  useEffect(() => {
    const timer = setTimeout(() => {
      const cell = form.current?.closest(".jp-Cell:has(.cw-veiling)");
      const [cells, view] = [cell?.parentElement, cell?.closest(".jp-Notebook")];
      const last = cells?.lastElementChild;
      if (!cell?.checkVisibility() || !view || !last) return;
      const { top, bottom } = view.getBoundingClientRect();
      const stranded =
        cell.getBoundingClientRect().bottom < top && last.getBoundingClientRect().top < bottom;
      if (stranded) cells.firstElementChild?.scrollIntoView({ block: "start" });
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);
}
