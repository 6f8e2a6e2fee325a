// She picks a class, and then a lesson.
import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../hosts/link";
import { counted } from "../../shared/format";
import { OpenFile, sendFile } from "../teacher/open-file";
import type { KeptClass, Offered, Requests, State } from "./types";

const CUT_SHORT_SECONDS = 3 * 3600;
const when = (used: number) =>
  new Date(used * 1000).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });

/** The lesson that it was cut short in, or else the one after its last. */
export function lessonFor({ lessons }: Offered, kept?: KeptClass): string {
  const last = lessons.findIndex(({ id }) => id === kept?.lessons.at(-1));
  return (lessons[kept?.ended || last < 0 ? last + 1 : last] ?? lessons[last])?.file ?? "";
}

export function Start({ state, link }: { state: State; link: Link<State, Requests> }) {
  const [offered, setOffered] = useState<Offered>({ classes: [], lessons: [] });
  const [file, setFile] = useState("");
  const [classId, setClassId] = useState("");
  const [classCode, setClassCode] = useState(state.classCode);
  const [alone, setAlone] = useState<{ file: string; link?: string }>();
  function pick(found: Offered, kept?: KeptClass) {
    setClassId(kept?.id ?? "");
    setFile(lessonFor(found, kept));
  }
  async function look(wanted: (kept: KeptClass) => boolean) {
    const { reply } = await link.sendAutomatic("choices");
    if (!reply) return;
    setOffered(reply);
    pick(reply, reply.classes.find(wanted));
  }
  useEffect(() => {
    // A class that she ended is never picked for her: the next one must not inherit it.
    const cutShort = ({ ended, used }: KeptClass) =>
      !ended && Date.now() / 1000 - used < CUT_SHORT_SECONDS;
    const named = ({ code }: KeptClass) => code === state.classCode;
    if (!state.whyNot) look(state.classCode ? named : cutShort);
  }, [link]);
  async function open(picked: File) {
    const { reply } = await sendFile(picked, (where, part) => link.send("open-file", where, part));
    if (reply) look(({ id }) => id === reply);
  }
  const kept = offered.classes.find(({ id }) => id === classId);
  const button = (words: string, primary: boolean, onClick: () => void) => (
    <button
      type="button"
      class={primary ? "cw-button cw-primary" : "cw-button"}
      disabled={!file}
      aria-disabled={link.busy}
      onClick={() => link.busy || onClick()}
    >
      {words}
    </button>
  );
  const start = () => link.send("start", { file, classId, classCode });
  const workAlone = async () =>
    setAlone({ file, link: (await link.send("alone", { file })).reply });
  return (
    <section aria-label="Live class">
      <h3>A live class</h3>
      <p>Students open one link and type a seat number. Their work reaches your board by itself.</p>
      {state.whyNot ? (
        <p class="cw-notice">{state.whyNot}</p>
      ) : (
        <>
          <div class="cw-row">
            {offered.classes.length > 0 && (
              <label>
                <span>Class</span>
                <select
                  class="cw-field"
                  value={classId}
                  onChange={({ currentTarget: { value } }) =>
                    pick(
                      offered,
                      offered.classes.find(({ id }) => id === value),
                    )
                  }
                >
                  <option value="">A new class</option>
                  {offered.classes.map(({ id, label }) => (
                    <option key={id} value={id}>
                      {label}
                    </option>
                  ))}
                </select>
              </label>
            )}
            {!kept && (
              <label>
                <span>Name of the class</span>
                <input
                  class="cw-field"
                  size={10}
                  placeholder="such as 7B"
                  maxLength={state.longest}
                  value={classCode}
                  onInput={(event) => setClassCode(event.currentTarget.value)}
                />
              </label>
            )}
            <label class="cw-lesson">
              <span>Lesson</span>
              <select
                class="cw-field"
                value={file}
                onChange={(event) => setFile(event.currentTarget.value)}
              >
                {offered.lessons.map((each) => (
                  <option key={each.file} value={each.file}>
                    {kept?.lessons.includes(each.id) ? `${each.title} (taught)` : each.title}
                  </option>
                ))}
              </select>
            </label>
          </div>
          {kept && (
            <p role="status">
              {`It has ${counted(kept.seats, "seat")} and ${counted(kept.lessons.length, "lesson")}, and was ${kept.ended ? "last here" : "cut short"} on ${when(kept.used)}.`}
            </p>
          )}
          <div class="cw-row">
            {button(kept ? "Carry on with that class" : "Start a live class", true, start)}
            <OpenFile open={open} />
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
