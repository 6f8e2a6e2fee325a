import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ClassLink } from "./state";

export function Button(props: {
  onClick(): void;
  children: ComponentChildren;
  primary?: boolean;
  pressed?: boolean;
  /** It keeps the focus, and does nothing. */
  off?: boolean;
  label?: string;
}) {
  return (
    <button
      type="button"
      class={props.primary ? "cw-button cw-primary" : "cw-button"}
      aria-pressed={props.pressed}
      aria-disabled={props.off || undefined}
      aria-label={props.label}
      onClick={(event) => props.off || event.detail > 1 || props.onClick()}
    >
      {props.children}
    </button>
  );
}

export function Dialog(props: { title: string; close(): void; children: ComponentChildren }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    shown?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => shown?.close();
  }, []);
  return (
    <dialog class="cw-class-dialog" ref={dialog} aria-labelledby={id} onClose={props.close}>
      <header>
        <h2 id={id}>{props.title}</h2>
        <Button onClick={props.close}>Close</Button>
      </header>
      {props.children}
    </dialog>
  );
}

/** Sends a form's message, and keeps a refusal beside the form. */
export function useRequest(link: ClassLink) {
  const [problem, setProblem] = useState("");
  async function request(type: string, body: object = {}) {
    const { ok, error } = await link.send(type, body);
    link.dismiss();
    setProblem(error ?? "");
    return ok;
  }
  const refusal = (
    <p class="cw-class-problem" role="alert">
      {problem}
    </p>
  );
  return { request, refusal };
}

export function SeatForm(props: { label: string; action: string; onSeat(seat: string): void }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <form
      class="cw-class-seat-form"
      onSubmit={(event) => {
        event.preventDefault();
        props.onSeat(field.current?.value ?? "");
      }}
    >
      <label>
        <span>{props.label}</span>
        <input class="cw-field" ref={field} inputMode="numeric" autocomplete="off" required />
      </label>
      <button type="submit" class="cw-button cw-primary">
        {props.action}
      </button>
    </form>
  );
}
