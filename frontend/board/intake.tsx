import { useRef, useState } from "preact/hooks";
import { download } from "../shared/download";
import { counted } from "../shared/format";
import type { Props } from "../shared/mount";
import type { Batch, State } from "./state";

/** "1–12, 14, 16–30". */
function ranges(numbers: number[]): string {
  const has = new Set(numbers);
  return numbers
    .filter((number) => !has.has(number - 1))
    .map((first) => {
      let last = first;
      while (has.has(last + 1)) last++;
      return last > first ? `${first}–${last}` : first;
    })
    .join(", ");
}

function Roster({ seats }: { seats: State["seats"] }) {
  const classes = [...new Set(seats.map(([code]) => code))];
  return (
    <>
      {classes.map((code) => {
        const here = seats.filter(([other]) => other === code).map(([, seat]) => seat);
        const upToLast = Array.from({ length: Math.max(...here) }, (_, at) => at + 1);
        const missing = upToLast.filter((seat) => !here.includes(seat));
        return (
          <p key={code} class="cw-roster">
            <b>{code ? `Class ${code}, seats in:` : "Seats in:"}</b> {ranges(here)}.{" "}
            {missing.length > 0 && classes.length === 1 && (
              <>
                <b>Not yet:</b> {ranges(missing)}.
              </>
            )}
          </p>
        );
      })}
      {classes.length > 1 && (
        <p class="cw-muted">These are all pooled. A mistyped class code does the data no harm.</p>
      )}
    </>
  );
}

function Receipt({ batch, remove }: { batch: Batch; remove(): void }) {
  return (
    <li>
      <div class="cw-row cw-controls">
        <span>
          <b>{batch.name}</b>:{" "}
          {batch.codes ? counted(batch.codes, "code") : counted(batch.rolls, "roll")}
        </span>
        <button
          type="button"
          class="cw-button"
          aria-label={`Remove ${batch.name}`}
          onClick={remove}
        >
          Remove
        </button>
      </div>
      {batch.remarks.map(([text, problem], at) => (
        <p key={at} class="cw-remark" data-problem={problem}>
          {text}
        </p>
      ))}
      {batch.more > 0 && <p class="cw-remark">And {batch.more} more, in the board's .notes.</p>}
    </li>
  );
}

export function Intake({ state, link, show }: Props<State> & { show(): void }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const [ordinary, setOrdinary] = useState(false);
  const [refusals, setRefusals] = useState<string[]>([]);
  const tooLarge = (name: string) =>
    `Nothing was added from ${name}. It is larger than the limit of ${state.maxBytes / 1e6} MB.`;

  async function paste(text: string) {
    const field = box.current as HTMLTextAreaElement;
    if (!text.trim()) return field.focus();
    // Far more than the limit would close the connection to the kernel.
    if (new Blob([JSON.stringify(text)]).size > 1.5 * state.maxBytes) {
      return setRefusals([tooLarge("the pasted text")]);
    }
    setRefusals([]);
    const { ok } = await link.send("paste", { text, ordinary });
    field.value = ok ? "" : text;
  }

  async function upload(files: File[]) {
    const errors: string[] = [];
    for (const file of files) {
      if (file.size > state.maxBytes) {
        errors.push(tooLarge(file.name));
        continue;
      }
      const content = await file.arrayBuffer().catch(() => null);
      const answer =
        content && (await link.send("upload", { name: file.name, ordinary }, [content]));
      if (!answer?.ok) errors.push(answer?.error ?? `${file.name} could not be read.`);
    }
    link.dismiss(); // a later file's success would hide an earlier one's error, so they go below
    setRefusals(errors);
  }

  async function save(what: string) {
    const { reply } = await link.send<string>("export", { what });
    if (reply) download(`class-${what}.csv`, reply, "text/csv");
  }

  const filled = state.batches.length > 0;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the Upload button does the same
    <div
      class="cw-stage cw-intake"
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (!event.dataTransfer?.files.length) return;
        event.preventDefault();
        event.stopPropagation();
        upload([...event.dataTransfer.files]);
      }}
    >
      <label class="cw-paste">
        <b>Paste the class's codes</b>
        <textarea
          class="cw-field"
          ref={box}
          data-jp-suppress-context-menu
          rows={filled ? 2 : 4}
          spellcheck={false}
          placeholder="A column, a form's export, a whole chat log, or cells from a sheet of rolls"
          onPaste={(event) => {
            // Read at once, so that the names in a chat log never reach the projector.
            const text = event.clipboardData?.getData("text/plain");
            if (!text?.trim() || event.currentTarget.value.trim()) return;
            event.preventDefault();
            paste(text);
          }}
        />
      </label>
      <div class="cw-row">
        <button type="button" class="cw-button" onClick={() => paste(box.current?.value ?? "")}>
          Add
        </button>
        <button type="button" class="cw-button" onClick={() => picker.current?.click()}>
          Upload files…
        </button>
        <input
          hidden
          ref={picker}
          type="file"
          multiple
          accept=".csv,.tsv,.txt,.xlsx"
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
          Sheets are of an ordinary die (5 or 6 is milk)
        </label>
      </div>
      <div role="alert">
        {refusals.map((text) => (
          <p key={text} class="cw-notice cw-error">
            {text}
          </p>
        ))}
      </div>
      <div role="status" class="cw-receipts">
        <Roster seats={state.seats} />
        <ul>
          {[...state.batches].reverse().map((batch) => (
            <Receipt
              key={batch.key}
              batch={batch}
              remove={() => {
                box.current?.focus();
                link.send("remove", { batch: batch.key });
              }}
            />
          ))}
        </ul>
      </div>
      <div class="cw-row cw-controls">
        <button
          type="button"
          class={filled ? "cw-button cw-primary cw-next" : "cw-button"}
          onClick={async () => (filled || (await link.send("practice")).ok) && show()}
        >
          {filled ? "Show the class" : "No codes yet? Try a made-up class"}
        </button>
        {filled && (
          <div class="cw-row">
            <button type="button" class="cw-button" onClick={() => save("rolls")}>
              Export rolls
            </button>
            <button
              type="button"
              class="cw-button"
              disabled={!state.seats.length}
              onClick={() => save("students")}
            >
              Export students
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
