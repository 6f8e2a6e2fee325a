const TEXT_FIELD =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=button])";
const BROWSER_KEYS = /^(Tab|Enter|Escape|Home|End|Page.+|Arrow.+|F\d+)$/;
/** Space works these. Anywhere else it would scroll the widget out of sight. */
const USES_SPACE = ":is(button, select, input):enabled, summary";

const usable = (control: Element) => control.isConnected && !control.matches(":disabled");

/** Keep keys from the notebook's shortcuts, where "d d" on a focused button deletes the cell. */
function keepKey(event: KeyboardEvent): void {
  event.stopPropagation();
  const target = event.target as Element;
  if (target.matches(TEXT_FIELD)) return;
  const chord = event.ctrlKey || event.metaKey || event.altKey;
  const known = event.key === " " ? target.matches(USES_SPACE) : BROWSER_KEYS.test(event.key);
  // A held Enter would press each new button as it took the focus.
  if (!(chord || known) || (event.repeat && event.key === "Enter")) event.preventDefault();
}

/**
 * Keep the keyboard in the widget. When a focused control is removed or disabled, focus would drop
 * to the page, where a key is a shortcut or a scroll. It goes to `data-focus`, or the root.
 */
export function keepKeyboard(root: HTMLElement): () => void {
  let focused: Element | null = null;
  const leaving = new AbortController();
  const { signal } = leaving;
  root.tabIndex = -1;
  root.addEventListener("keydown", keepKey, { signal });
  const onFocusIn = (event: FocusEvent) => {
    focused = event.target as Element;
  };
  // Removal also fires this, just before the element goes: so look a moment later.
  const onFocusOut = ({ target }: FocusEvent) =>
    queueMicrotask(() => {
      if (focused === target && focused && usable(focused)) focused = null;
    });
  root.addEventListener("focusin", onFocusIn, { signal });
  root.addEventListener("focusout", onFocusOut, { signal });
  const removals = new MutationObserver(() => {
    if (!focused || usable(focused)) return;
    focused = null;
    (root.querySelector<HTMLElement>("[data-focus]:not(:disabled)") ?? root).focus({
      preventScroll: true,
    });
  });
  removals.observe(root, { childList: true, subtree: true, attributeFilter: ["disabled"] });
  return () => {
    leaving.abort();
    removals.disconnect();
  };
}
