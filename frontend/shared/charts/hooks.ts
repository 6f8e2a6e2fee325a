import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * The size of the element given `ref`, and of its text. Charts are drawn to fit it, so their text
 * never shrinks.
 */
export function useSize<Box extends HTMLElement = HTMLDivElement>() {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState({ width: 480, height: 200, em: 15 });
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    function measure(box: Box) {
      const em = Number.parseFloat(getComputedStyle(box).fontSize);
      // A folded or detached cell has no width: keep the last one.
      if (box.clientWidth) setSize({ width: box.clientWidth, height: box.clientHeight, em });
    }
    const observer = new ResizeObserver(() => measure(box));
    observer.observe(box);
    measure(box);
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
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
