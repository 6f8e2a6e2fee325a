import { useEffect, useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import type { State } from "./state";

type Written = [seat: string, text: string];

interface WritingProps {
  question: number | null;
  picked: string | null;
  link: Props<State>["link"];
}

/** What students wrote. The page holds none of it until the teacher asks to read it. */
export function Writing({ question, picked, link }: WritingProps) {
  const [written, setWritten] = useState<Written[] | null>(null);
  useEffect(() => {
    const close = () => document.fullscreenElement && setWritten(null);
    document.addEventListener("fullscreenchange", close);
    return () => document.removeEventListener("fullscreenchange", close);
  }, []);
  const read = async () => {
    if (document.fullscreenElement) await document.exitFullscreen();
    setWritten((await link.sendUntyped<Written[]>("writings", { question })).reply ?? null);
  };
  const pick = (text: string | null) => {
    setWritten(null);
    link.send("pick", { question, text });
  };
  return (
    <div class="cw-writing">
      {picked !== null && !written && <blockquote>{picked}</blockquote>}
      {picked === null && !written && (
        <p class="cw-muted">
          Nobody's writing is shown until you pick it. Freeze or turn off the projector before you
          read it here, or read it in the export.
        </p>
      )}
      <div class="cw-row">
        <button type="button" class="cw-button" onClick={written ? () => setWritten(null) : read}>
          {written ? "Close the list" : "Read them all on this screen"}
        </button>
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
