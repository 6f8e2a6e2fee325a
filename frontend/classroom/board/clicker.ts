// A presenter's clicker sends Page Down and Page Up.
const KEYS: Record<string, number> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };

/** A key handler that calls `step` with 1 for forward and -1 for back. */
export function onStep(step: (move: number) => void) {
  return (event: KeyboardEvent) => {
    const move = KEYS[event.key];
    if (!move || (event.target as Element).matches("select")) return;
    event.preventDefault();
    step(move);
  };
}
