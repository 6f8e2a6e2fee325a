// Blanks that a student fills in and checks together. Python's labs/_blanks.py marks them.
import { useState } from "preact/hooks";
import { Button } from "./controls";
import { words } from "./words";
import "./blanks.css";

interface Marked {
  blanks: Record<string, { text: string; mark: "open" | "right" | "wrong" }>;
  hint: string;
  done: boolean;
  mayGiveUp: boolean;
}

interface Sender {
  check(texts: Record<string, string>): Promise<{ ok: boolean }>;
  giveUp(): Promise<unknown>;
}

/** `field(key)` has the attributes of a blank's input or select, and `submit` is for their form. */
export function useBlanks(state: Marked, send: Sender) {
  const [drafts, setDrafts] = useState<Record<string, string>>({});

  function field(key: string) {
    const { text = "", mark = "open" } = state.blanks[key] ?? {};
    const value = mark === "right" ? text : (drafts[key] ?? text);
    return {
      class: "cw-field cw-blank",
      value,
      "data-mark": value.trim() === text ? mark : "open",
      "aria-invalid": value.trim() === text && mark === "wrong",
      readOnly: mark === "right",
      autocomplete: "off",
      onInput: ({ currentTarget }: { currentTarget: { value: string } }) =>
        setDrafts({ ...drafts, [key]: currentTarget.value }),
    };
  }

  async function submit(event: Event) {
    event.preventDefault();
    const sent = Object.keys(state.blanks).map((key) => [key, field(key).value] as const);
    if (state.done || !(await send.check(Object.fromEntries(sent))).ok) return;
    // What was typed in the meantime stays.
    const newer = ([key, text]: [string, string]) =>
      !sent.some(([k, t]) => k === key && t === text);
    setDrafts((now) => Object.fromEntries(Object.entries(now).filter(newer)));
  }

  const begun = Object.values(state.blanks).some(({ mark }) => mark === "right");
  const footer = (
    <div class="cw-row cw-checking">
      <button type="submit" class="cw-button cw-primary" aria-disabled={state.done}>
        {words.check()}
      </button>
      {state.mayGiveUp && <Button onClick={send.giveUp}>{words.giveUp()}</Button>}
      <p role="status">
        {state.hint && <b>{words.notYet()} </b>}
        {state.hint || (state.done ? words.allRight() : begun && words.rightSoFar())}
      </p>
    </div>
  );
  return { field, submit, footer };
}
