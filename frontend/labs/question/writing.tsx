// A place to write. It saves by itself, as the typing goes on.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Props } from "../../hosts/mount";
import type { Requests, State } from "./types";
import { words } from "./words";

const SAVE_MS = 800;

export function Writing({ state, link, id }: Props<State, Requests> & { id: string }) {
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
    const timer = setInterval(save, SAVE_MS);
    addEventListener("pagehide", save);
    return () => {
      clearInterval(timer);
      removeEventListener("pagehide", save);
      save();
    };
  }, []);
  // Python trims spaces, which must not vanish from under the cursor.
  useEffect(() => {
    if (saved && !box.current?.matches(":focus")) setDraft(null);
  });

  let note = text && (saved ? words.saved() : words.saving());
  if (!saved && link.trouble) note = words.notSaved();
  if (left < 0) note = words.tooLong(-left);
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
        {note || words.write()}
      </p>
    </>
  );
}
