import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const SMALLEST_PX = 15;

/**
 * Whether the table fills the screen, and a function that switches. The type is the largest that
 * fits. So as not to jump about, it only grows again when `layout` changes.
 */
export function useProjector(
  inside: RefObject<HTMLElement | null>,
  layout: string,
): [boolean, () => void] {
  const [on, setOn] = useState(false);
  const root = () => inside.current?.closest<HTMLElement>(".cw");
  useLayoutEffect(() => {
    const element = root();
    const follow = () => setOn(!!element?.matches(":fullscreen"));
    element?.addEventListener("fullscreenchange", follow);
    return () => element?.removeEventListener("fullscreenchange", follow);
  }, []);
  useLayoutEffect(() => {
    const element = root();
    if (!on || !element) return;
    let size = Number.POSITIVE_INFINITY;
    let screen = "";
    const fit = () => {
      if (screen !== `${innerWidth} ${innerHeight}`)
        size = Math.min(innerHeight / 34, innerWidth / 60);
      screen = `${innerWidth} ${innerHeight}`;
      for (; ; size *= 0.97) {
        element.style.fontSize = `${Math.max(size, SMALLEST_PX)}px`;
        if (size < SMALLEST_PX || element.scrollHeight <= element.clientHeight) break;
      }
    };
    // Changing a size from inside the observer would be reported as a loop.
    let frame = 0;
    const sizes = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(fit);
    });
    for (const part of [element, ...element.children]) sizes.observe(part);
    fit();
    return () => {
      sizes.disconnect();
      cancelAnimationFrame(frame);
      element.style.fontSize = "";
    };
  }, [on, layout]);
  return [on, () => (on ? document.exitFullscreen() : root()?.requestFullscreen())];
}
