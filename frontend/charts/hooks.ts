import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** The width of the element given `ref`. Charts are drawn to fit it, so their text never shrinks. */
export function useWidth<Box extends HTMLElement = HTMLDivElement>(fallback = 480) {
  const ref = useRef<Box>(null);
  const [width, setWidth] = useState(fallback);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    // A folded or detached cell has no width: keep the last one.
    const measure = () => box.clientWidth && setWidth(box.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}

/** A count that climbs to `target` over a moment, so that a batch can be watched as it lands. */
export function useClimb(target: number, milliseconds: number): number {
  const [shown, setShown] = useState(target);
  useLayoutEffect(() => {
    if (target <= shown + 1 || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      setShown(target);
      return;
    }
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const part = Math.min(1, (performance.now() - start) / milliseconds);
      setShown(Math.ceil(shown + (target - shown) * part ** 2));
      if (part < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return Math.min(shown, target);
}
