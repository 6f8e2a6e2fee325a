import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Link } from "../../hosts/link";
import type { Requests } from "./types";
import { words } from "./words";

export type ClassLink = Link<unknown, Requests>;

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
        <Button onClick={props.close}>{words.close()}</Button>
      </header>
      {props.children}
    </dialog>
  );
}

/** `done(link.send(...))` keeps a refusal beside its form, and otherwise calls `after`. */
export function useRefusal(link: { dismiss(): void }, after = () => {}) {
  const [problem, setProblem] = useState("");
  async function done<Answer extends { ok: boolean; error?: string }>(sent: Promise<Answer>) {
    const answer = await sent;
    link.dismiss();
    setProblem(answer.error ?? "");
    if (answer.ok) after();
    return answer;
  }
  const refusal = (
    <p class="cw-class-problem" role="alert">
      {problem}
    </p>
  );
  return { done, refusal };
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
