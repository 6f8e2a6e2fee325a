import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../hosts/link";
import { counted } from "../../shared/format";

export interface Startable {
  open: null;
  whyNot: string;
  classCode: string;
  longest: number;
}

interface Lesson {
  file: string;
  title: string;
  kept: { classCode: string; seats: number; used: number }[];
}

const SAME_PERIOD_SECONDS = 3600;
const isRecent = (used: number) => Date.now() / 1000 - used < SAME_PERIOD_SECONDS;
const tidy = (code: string) =>
  code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

export function Start({ state, link }: { state: Startable; link: Link<unknown> }) {
  const [lessons, setLessons] = useState<Lesson[]>([]);
  const [file, setFile] = useState("");
  const [classCode, setClassCode] = useState(state.classCode);
  const [alone, setAlone] = useState<{ file: string; link?: string }>();
  useEffect(() => {
    link.sendUntyped<Lesson[]>("lessons", {}, [], true).then(({ reply = [] }) => {
      // After a restart, the class that was interrupted is one click away.
      const [latest] = reply
        .flatMap(({ file, kept }) => kept.map((each) => ({ file, ...each })))
        .filter(({ used }) => isRecent(used))
        .sort((a, b) => b.used - a.used);
      setLessons(reply);
      setFile((latest ?? reply[0])?.file ?? "");
      if (latest) setClassCode(latest.classCode);
    });
  }, [link]);
  const lesson = lessons.find((each) => each.file === file);
  const kept = lesson?.kept.find((each) => each.classCode === tidy(classCode));
  const button = (words: string, primary: boolean, onClick: () => void) => (
    <button
      type="button"
      class={primary ? "cw-button cw-primary" : "cw-button"}
      disabled={!lesson}
      aria-disabled={link.busy}
      onClick={() => link.busy || onClick()}
    >
      {words}
    </button>
  );
  const start = (anew: boolean) => () => link.send("start", { file, classCode, new: anew });
  const workAlone = async () =>
    setAlone({ file, link: (await link.sendUntyped<string>("alone", { file })).reply });
  const when = (used: number) =>
    new Date(used * 1000).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <section aria-label="Live class">
      <h3>A live class</h3>
      <p>Students open one link and type a seat number. Their work reaches your board by itself.</p>
      {state.whyNot ? (
        <p class="cw-notice">{state.whyNot}</p>
      ) : (
        <>
          <div class="cw-row">
            <label class="cw-lesson">
              <span>Lesson</span>
              <select
                class="cw-field"
                value={file}
                onChange={(e) => setFile(e.currentTarget.value)}
              >
                {lessons.map((each) => (
                  <option key={each.file} value={each.file}>
                    {/^0\d_/.test(each.file) ? each.title : `${each.title} (${each.file})`}
                  </option>
                ))}
              </select>
            </label>
            <label>
              <span>Class (optional)</span>
              <input
                class="cw-field"
                size={10}
                placeholder="7B"
                maxLength={state.longest}
                value={classCode}
                onInput={(event) => setClassCode(event.currentTarget.value)}
              />
            </label>
          </div>
          {kept && (
            <p>{`A class with ${counted(kept.seats, "seat")} was here on ${when(kept.used)}.`}</p>
          )}
          <div class="cw-row">
            {kept && button("Carry on with that class", isRecent(kept.used), start(false))}
            {kept && button("Start a new class", !isRecent(kept.used), start(true))}
            {!kept && button("Start a live class", true, start(false))}
            {alone?.file === file && alone.link ? (
              <a class="cw-button" href={alone.link} target="_blank" rel="noreferrer">
                It is ready: open the lesson
              </a>
            ) : (
              button("Work through it alone", false, workAlone)
            )}
          </div>
        </>
      )}
    </section>
  );
}
