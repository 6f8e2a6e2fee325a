// A place to write. It saves by itself, whenever the typing pauses.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import { counted } from "../../shared/format";
import type { State } from "./state";

const PAUSE_MS = 800;

export function Writing({ state, link, id }: Props<State> & { id: string }) {
  // What is typed but not yet stored. Without one, the box shows what Python holds.
  const [draft, setDraft] = useState<string | null>(null);
  const unsent = useRef<string | null>(null);
  const text = draft ?? state.typed;
  const left = state.room - [...text].length;
  const saved = text.trim() === state.typed;
  const box = useRef<HTMLTextAreaElement>(null);

  function save() {
    const text = unsent.current;
    unsent.current = null;
    // Past the limit, what fits is kept.
    if (text !== null) link.send("answer", { text: [...text].slice(0, state.room).join("") });
  }
  useEffect(() => {
    const timer = setTimeout(save, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => save, []);
  // Python trims spaces, which must not vanish from under the cursor.
  useEffect(() => {
    if (saved && !box.current?.matches(":focus")) setDraft(null);
  });

  let note = text && (saved ? "Saved. It is handed in with your answers." : "Saving…");
  if (!saved && link.trouble) note = "Not saved yet. Keep a copy of your words.";
  if (left < 0) note = `That is ${counted(-left, "character")} too long, so the end is not saved.`;
  return (
    <>
      <textarea
        ref={box}
        class="cw-field cw-writing"
        rows={4}
        aria-labelledby={`${id}-prompt`}
        aria-describedby={`${id}-note`}
        aria-invalid={left < 0}
        value={text}
        onInput={({ currentTarget: { value } }) => {
          unsent.current = value;
          setDraft(value);
        }}
        onBlur={() => (saved ? setDraft(null) : save())}
      />
      <p class="cw-written" translate={false}>
        {text}
      </p>
      <p id={`${id}-note`} class={left < 0 ? "cw-feedback" : "cw-muted cw-screen-only"}>
        {note || "Write a sentence or two. It saves as you type."}
      </p>
    </>
  );
}
