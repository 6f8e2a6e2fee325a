// A screen that takes the felt's place. Its buttons and its error stay in view while it scrolls.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { TableLink } from "./state";
import { words } from "./words";

/** Send a form's messages one at a time, and keep Python's refusal for the form to show. */
export function useRequest({ link }: Conductor) {
  const [error, setError] = useState<string | null>(null);
  const busy = useRef(false);
  const request: TableLink["send"] = async (type, ...rest) => {
    if (busy.current) return { ok: false };
    busy.current = true;
    const answer = await link.send(type, ...rest);
    busy.current = false;
    link.dismiss();
    setError(answer.error ?? null);
    return answer;
  };
  return { error, setError, request };
}

interface SheetProps {
  title: string;
  children: ComponentChildren;
  actions?: ComponentChildren;
  error?: string | null;
  onClose(): void;
}

export function Sheet({ title, children, actions, error, onClose }: SheetProps) {
  const sheet = useRef<HTMLElement>(null);
  useLayoutEffect(() => sheet.current?.focus({ preventScroll: true }), []);
  return (
    <section
      class="cw-sheet"
      ref={sheet}
      aria-label={title}
      tabIndex={-1}
      data-focus
      onKeyDown={(event) => event.key === "Escape" && onClose()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div class="cw-body" tabIndex={0}>
        <h3>{title}</h3>
        {children}
      </div>
      <div class="cw-row cw-actions">
        {actions}
        {error && (
          <p class="cw-notice cw-error" role="alert">
            {error}
          </p>
        )}
        <Button onClick={onClose}>{words.backToThe()}</Button>
      </div>
    </section>
  );
}
