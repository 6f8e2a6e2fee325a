import { useRef, useState } from "preact/hooks";
import type { Link } from "../../hosts/link";
import type { Requests, State } from "./types";
import { words } from "./words";

export function Code({ code, link }: { code: string; link: Link<State, Requests> }) {
  const box = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<{ code: string; ok: boolean } | null>(null);

  async function write(text: string) {
    let ok = true;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A school's own server may lack HTTPS, and the page then has no clipboard API.
      if (box.current) getSelection()?.selectAllChildren(box.current);
      ok = box.current?.textContent === text && document.execCommand("copy");
    }
    setCopied({ code: text, ok });
  }

  async function copy() {
    // At once, while the click still counts as one, and even if Python is busy or gone.
    await write(code);
    await link.sendAutomatic("refresh");
    const latest = link.state.code;
    if (latest && latest !== code) await write(latest);
  }

  let status = words.pasteItWherever();
  if (copied?.ok === false) status = words.selectTheCode();
  else if (copied?.code === code) status = words.copiedNowPaste();
  else if (copied) status = words.youHaveDone();
  return (
    <div class="cw-code-box">
      <p class="cw-code" ref={box} data-jp-suppress-context-menu translate={false}>
        {code}
      </p>
      <div class="cw-row">
        <button type="button" class="cw-button cw-primary" onClick={copy}>
          {words.copyMyCode()}
        </button>
        <span role="status" class={copied?.ok && copied.code === code ? "cw-news" : "cw-muted"}>
          {status}
        </span>
      </div>
    </div>
  );
}
