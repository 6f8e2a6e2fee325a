const TEXT_FIELD =
  "textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file], [type=button])";
const BROWSER_KEYS = /^(Tab|Enter| |Escape|Home|End|Page.+|Arrow.+|F\d+)$/;

/** Keep keys from the notebook's shortcuts, where "d d" on a focused button deletes the cell. */
export function keepKeys(event: KeyboardEvent): void {
  event.stopPropagation();
  const typing = (event.target as Element).matches(TEXT_FIELD);
  const forBrowser = event.ctrlKey || event.metaKey || event.altKey || BROWSER_KEYS.test(event.key);
  if (!typing && !forBrowser) event.preventDefault();
}
