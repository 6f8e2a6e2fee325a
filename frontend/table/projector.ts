import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Whether the table fills the screen, and a function that switches. */
export function useProjector(inside: RefObject<HTMLElement | null>): [boolean, () => void] {
  const [on, setOn] = useState(false);
  const root = () => inside.current?.closest<HTMLElement>(".cw");
  useLayoutEffect(() => {
    const element = root();
    const follow = () => setOn(!!element?.matches(":fullscreen"));
    element?.addEventListener("fullscreenchange", follow);
    return () => element?.removeEventListener("fullscreenchange", follow);
  }, []);
  return [on, () => (on ? document.exitFullscreen() : root()?.requestFullscreen())];
}
