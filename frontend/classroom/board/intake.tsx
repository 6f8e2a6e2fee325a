import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../shared/download";
import type { BoardProps } from "./props";
import { Receipts } from "./receipts";
import { words } from "./words";

/** As text, since a room's connection carries no buffers. Null if the file cannot be read. */
function inBase64(file: File): Promise<string | null> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

interface IntakeProps extends BoardProps {
  show(): void;
  refusals: string[];
  setRefusals(refusals: string[]): void;
}

export function Intake({ state, link, show, refusals, setRefusals }: IntakeProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [ordinary, setOrdinary] = useState(false);
  const keep = useRef<HTMLButtonElement>(null);
  const [clearing, setClearing] = useState(false);
  const [typed, setTyped] = useState("");
  useEffect(() => keep.current?.focus(), [clearing]);
  const tooLarge = (name: string) =>
    `Nothing was added from ${name}. It is larger than the limit of ${state.maxBytes / 1e6} MB.`;

  async function paste(text: string) {
    setTyped("");
    // Far more than the limit would close the connection to the kernel.
    if (new Blob([JSON.stringify(text)]).size > 1.5 * state.maxBytes) {
      setRefusals([tooLarge("the pasted text")]);
      return false;
    }
    setRefusals([]);
    return (await link.send("paste", { text, ordinary })).ok;
  }

  /** Pasted or dropped text is read at once, so that its names never reach the projector. */
  function intercept(event: Event, data: DataTransfer | null) {
    event.preventDefault();
    const text = data?.getData("text/plain");
    if (text?.trim()) paste(text);
  }

  async function addTyped() {
    const field = box.current as HTMLTextAreaElement;
    const text = field.value;
    field.value = "";
    field.focus();
    if (text.trim() && !(await paste(text))) setTyped(text);
  }

  function clear(sure: boolean) {
    setClearing(false);
    box.current?.focus();
    if (sure) link.send("clear");
  }

  async function upload(files: File[]) {
    const errors: string[] = [];
    for (const file of files) {
      if (file.size > state.maxBytes) {
        errors.push(tooLarge(file.name));
        continue;
      }
      const base64 = await inBase64(file);
      const answer =
        base64 === null ? null : await link.send("upload", { name: file.name, ordinary, base64 });
      if (!answer?.ok) errors.push(answer?.error ?? `${file.name} could not be read.`);
    }
    link.dismiss(); // a later file's success would hide an earlier one's error, so they go below
    setRefusals(errors);
  }

  async function save(what: "students" | "rolls", name: string) {
    const { reply } = await link.send("export", { what });
    if (reply) download(name, reply, "text/csv");
  }

  const filled = !state.empty;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Upload button does the same
    <div
      class="cw-stage cw-intake"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return intercept(event, event.dataTransfer);
        event.preventDefault();
        event.stopPropagation();
        upload([...event.dataTransfer.files]);
      }}
    >
      <label class="cw-paste">
        <b>{words.paste()}</b>
        <textarea
          class="cw-field"
          ref={box}
          data-jp-suppress-context-menu
          rows={filled ? 2 : 4}
          spellcheck={false}
          placeholder={words.whatToPaste()}
          onPaste={(event) => intercept(event, event.clipboardData)}
        />
      </label>
      <div class="cw-row">
        <button type="button" class="cw-button" onClick={addTyped}>
          {words.add()}
        </button>
        {typed && (
          <button
            type="button"
            class="cw-button"
            onClick={() => {
              const field = box.current as HTMLTextAreaElement;
              field.value = typed;
              field.focus();
              setTyped("");
            }}
          >
            Bring back what I typed
          </button>
        )}
        <button type="button" class="cw-button" onClick={() => picker.current?.click()}>
          {words.upload()}
        </button>
        <input
          hidden
          ref={picker}
          type="file"
          multiple
          accept=".csv,.tsv,.txt,.xlsx,.ipynb"
          onChange={({ currentTarget: input }) => {
            upload([...(input.files ?? [])]);
            input.value = "";
          }}
        />
        <label>
          <input
            type="checkbox"
            checked={ordinary}
            onChange={(event) => setOrdinary(event.currentTarget.checked)}
          />{" "}
          {words.ordinary()}
        </label>
      </div>
      <div role="alert">
        {refusals.map((text) => (
          <p key={text} class="cw-notice cw-error">
            {text}
          </p>
        ))}
      </div>
      <Receipts state={state} link={link} leave={() => box.current?.focus()} />
      <div class="cw-row cw-controls">
        <button
          type="button"
          class={filled ? "cw-button cw-primary cw-next" : "cw-button"}
          onClick={async () => (filled || (await link.send("practice")).ok) && show()}
        >
          {filled ? words.show() : words.practice()}
        </button>
        {filled && !clearing && (
          <div class="cw-row">
            <button type="button" class="cw-button" onClick={() => save("students", "class.csv")}>
              Export the class
            </button>
            <button
              type="button"
              class="cw-button"
              onClick={() => save("rolls", "class-rolls.csv")}
            >
              Export rolls
            </button>
            {state.batches.length > 0 && (
              <button type="button" class="cw-button" onClick={() => setClearing(true)}>
                Start a new class
              </button>
            )}
          </div>
        )}
        {filled && clearing && (
          <div class="cw-row" role="alert">
            <span>This removes every paste and file.</span>
            <button type="button" class="cw-button" onClick={() => clear(true)}>
              Remove them all
            </button>
            <button type="button" class="cw-button" ref={keep} onClick={() => clear(false)}>
              Keep them
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
