// Words that may hold formulas. The typesetter is large, so it is fetched with the first of those.
import { useLayoutEffect, useRef } from "preact/hooks";
import { inParts } from "./formulas";
import { typeset } from "./load";

/** A question, a choice or a title, in which `$…$` is mathematics. */
export function Worded({ text }: { text: string }) {
  const root = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => void (root.current && typeset(root.current)), [text]);
  const parts = inParts(text);
  if (parts.every((part) => typeof part === "string")) return <>{parts.join("")}</>;
  return (
    <span key={text} ref={root}>
      {parts.map((part, place) =>
        typeof part === "string" ? (
          part
        ) : (
          <span
            key={place}
            class="cw-math"
            data-tex={part.tex}
            data-display={part.display || null}
          />
        ),
      )}
    </span>
  );
}
