const TEXT_FIELD =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=button])";
const BROWSER_KEYS = /^(Tab|Enter| |Escape|Home|End|Page.+|Arrow.+|F\d+)$/;

/** Keep keys from the notebook's shortcuts, where "d d" on a focused button deletes the cell. */
function keepKey(event: KeyboardEvent): void {
  event.stopPropagation();
  const typing = (event.target as Element).matches(TEXT_FIELD);
  const forBrowser = event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.test(event.key);
  // A held Enter would press each new button as it took the focus.
  if (!typing && (!forBrowser || (event.repeat && event.key === "Enter"))) event.preventDefault();
}

/**
 * Keep the keyboard in the widget. When a focused control is removed, focus would drop to the
 * page, and the next key would be a shortcut: it goes to the `data-focus` element, or the root.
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
      if (focused === target && focused?.isConnected) focused = null;
    });
  root.addEventListener("focusin", onFocusIn, { signal });
  root.addEventListener("focusout", onFocusOut, { signal });
  const removals = new MutationObserver(() => {
    if (!focused || focused.isConnected) return;
    focused = null;
    (root.querySelector<HTMLElement>("[data-focus]") ?? root).focus({ preventScroll: true });
  });
  removals.observe(root, { childList: true, subtree: true });
  return () => {
    leaving.abort();
    removals.disconnect();
  };
}
