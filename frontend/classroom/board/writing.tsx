import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps } from "./props";
import { words } from "./words";

/** What students wrote. The page holds none of it until the teacher asks to read it. */
export function Writing({ question, state, link }: BoardProps & { question: number }) {
  const [written, setWritten] = useState<[seat: string, text: string][] | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const picked = state.spread?.picked ?? null;
  // A button here that goes must not take the clicker's keys with it.
  const passFocus = (from = box.current) => {
    if (!from?.contains(document.activeElement)) return;
    from.parentElement?.querySelector<HTMLElement>(".cw-next")?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    const from = box.current;
    return () => passFocus(from);
  }, []);
  useEffect(() => {
    const close = () => document.fullscreenElement && setWritten(null);
    document.addEventListener("fullscreenchange", close);
    return () => document.removeEventListener("fullscreenchange", close);
  }, []);
  const read = async () => {
    if (document.fullscreenElement) await document.exitFullscreen();
    setWritten((await link.send("writings", { question })).reply ?? null);
  };
  const pick = (text: string | null) => {
    passFocus();
    setWritten(null);
    link.send("pick", { question, text });
  };
  return (
    <div class="cw-writing" ref={box}>
      {picked !== null && !written && <blockquote>{picked}</blockquote>}
      {picked === null && !written && (
        <p class="cw-muted">
          {words.writingIsPrivate()}
          {!state.projector && " If this screen is projected, freeze it before you read them."}
        </p>
      )}
      <div class="cw-row">
        {!state.projector && (
          <button type="button" class="cw-button" onClick={written ? () => setWritten(null) : read}>
            {written ? "Close the list" : "Read them all on this screen"}
          </button>
        )}
        {picked !== null && (
          <button type="button" class="cw-button" onClick={() => pick(null)}>
            Take it down
          </button>
        )}
      </div>
      {written && (
        <ul>
          {written.map(([seat, text]) => (
            <li key={seat}>
              <b>{seat}</b>
              <span>{text}</span>
              <button
                type="button"
                class="cw-button"
                aria-label={`Show this, by ${seat}`}
                onClick={() => pick(text)}
              >
                Show this
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
