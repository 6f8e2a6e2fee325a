// Whether anyone is at this page, which keeps a room on Binder awake. See in_use.py.
const onThePage = window as { cwTouched?: number };

export function attention() {
  // Each widget has its own copy of this module, and one listener serves them all.
  if (onThePage.cwTouched === undefined) {
    const touch = () => {
      onThePage.cwTouched = performance.now();
    };
    touch();
    for (const type of ["pointerdown", "keydown"]) {
      window.addEventListener(type, touch, { capture: true, passive: true });
    }
  }
  const idle = Math.ceil((performance.now() - (onThePage.cwTouched ?? 0)) / 1000);
  return { seen: document.visibilityState === "visible", idle };
}
