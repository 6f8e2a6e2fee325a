// The table fills the height that its host gives: `--cw-room` on any element around it, or else a
// notebook's scrolling pane, or else the window. table.css sizes everything from that.
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const PANE = ".jp-WindowedPanel-outer";
const SETTLE_MS = 1500; // Run All scrolls to the last cell when it ends
const HANDS_ON = ["wheel", "touchmove", "keydown", "pointerdown"];

type Frame = RefObject<HTMLElement | null>;

/** Scroll the whole table into view; if it is taller than the window, the part that is played on. */
export function reveal(inside: Element | null): void {
  const root = inside?.closest(".cw");
  const parts = [".cw-felt", ".cw-front, .cw-actions"].map((part) => root?.querySelector(part));
  for (const part of [root, ...parts]) {
    part?.scrollIntoView({ block: "nearest" });
  }
}

/** Follow the height of the notebook's pane. Returns whether there is one yet. */
export function usePane(frame: Frame): boolean {
  const [found, setFound] = useState(false);
  useLayoutEffect(() => {
    const element = frame.current as HTMLElement;
    let watched: Element | null = null;
    let next = 0;
    const measure = () => {
      const pane = element.closest(PANE);
      if (!pane?.clientHeight) return;
      if (pane !== watched) sizes.observe(pane);
      watched = pane;
      element.style.setProperty("--cw-pane", `${pane.clientHeight}px`);
      setFound(true);
    };
    // Changing a size from inside the observer would be reported as a loop.
    const sizes = new ResizeObserver(() => {
      cancelAnimationFrame(next);
      next = requestAnimationFrame(measure);
    });
    sizes.observe(element);
    measure();
    return () => {
      sizes.disconnect();
      cancelAnimationFrame(next);
    };
  }, [frame]);
  return found;
}

/** A notebook's only widget brings itself into view when it appears, unless someone is busy. */
export function useEntrance(frame: Frame, wanted: boolean): void {
  useLayoutEffect(() => {
    const pane = frame.current?.closest(PANE);
    if (!wanted || !pane) return;
    const done = new AbortController();
    const { signal } = done;
    const enter = () => pane.querySelectorAll(".cw").length === 1 && reveal(frame.current);
    pane.addEventListener("scroll", enter, { signal });
    for (const type of HANDS_ON) {
      pane.addEventListener(type, () => done.abort(), { signal, passive: true, capture: true });
    }
    const timer = setTimeout(() => done.abort(), SETTLE_MS);
    enter();
    return () => {
      clearTimeout(timer);
      done.abort();
    };
  }, [frame, wanted]);
}

/** Whether the table fills the screen, and a function that switches. */
export function useProjector(frame: Frame): [boolean, () => void] {
  const [on, setOn] = useState(false);
  const root = () => frame.current?.closest(".cw");
  useLayoutEffect(() => {
    const element = root();
    const follow = () => setOn(!!element?.matches(":fullscreen"));
    element?.addEventListener("fullscreenchange", follow);
    return () => element?.removeEventListener("fullscreenchange", follow);
  }, []);
  return [on, () => (on ? document.exitFullscreen() : root()?.requestFullscreen())];
}

/** Tell when the table gets or loses its place on the page, as behind another JupyterLab tab. */
export function useSeen(frame: Frame, tell: (seen: boolean) => void): void {
  useLayoutEffect(() => {
    const watcher = new IntersectionObserver((changes) => tell(!!changes.at(-1)?.isIntersecting));
    watcher.observe(frame.current as HTMLElement);
    return () => watcher.disconnect();
  }, [frame]);
}
