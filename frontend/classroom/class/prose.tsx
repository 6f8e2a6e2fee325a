import { useLayoutEffect, useRef } from "preact/hooks";
import { typeset } from "../../shared/math/load";
import "./prose.css";

/** The teacher's own text, made safe in prose.py. */
export function Prose({ html }: { html: string }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!root.current) return;
    // The page's policy forbids a style attribute, but not a script that sets one.
    for (const each of root.current.querySelectorAll<HTMLElement>("[data-style]")) {
      each.style.cssText = each.dataset.style ?? "";
    }
    typeset(root.current);
  }, [html]);
  return <div ref={root} class="cw-class-prose" dangerouslySetInnerHTML={{ __html: html }} />;
}
