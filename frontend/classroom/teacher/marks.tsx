// The grid of seats by questions, and one student's whole work.
import { useEffect, useState } from "preact/hooks";
import { counted } from "../../shared/format";
import { line } from "../class/line";
import { Button, Dialog } from "../class/parts";
import type { TeacherLink } from "./projector";
import type { Column, Copy, LessonMarks, SeatMarks, Try } from "./types";

const REFRESH_MS = 1000;
const KINDS = { scored: "", prediction: "Prediction, not scored", writing: "Writing, not scored" };
const CAME = { yes: "", later: "Did it later", absent: "Absent" };

const about = ({ kind, earlier }: Column) =>
  [earlier && "Earlier wording", KINDS[kind]].filter(Boolean).join(". ");
const score = ({ first, latest, outOf }: SeatMarks) =>
  `${first} of ${outOf} at the first try, ${latest} of ${outOf} at the latest`;

function OneTry({ text, right }: Try) {
  return (
    <span class="cw-class-try" data-right={right ?? undefined} title={text}>
      {right !== null && (
        <b role="img" aria-label={right ? "Right:" : "Wrong:"}>
          {right ? "✓ " : "✗ "}
        </b>
      )}
      {text}
    </span>
  );
}

function Tries({ tries }: { tries: [Try, Try] | null | undefined }) {
  if (!tries) return null;
  const [first, latest] = tries;
  return (
    <>
      <OneTry {...first} />
      {latest.text !== first.text && <OneTry {...latest} />}
    </>
  );
}

export function WholeWork(props: { seat: number; link: TeacherLink; close(): void }) {
  const { seat, link, close } = props;
  const [lessons, setLessons] = useState<LessonMarks[]>([]);
  useEffect(() => {
    link.send("marks", { seat }).then(({ reply = [] }) => setLessons(reply));
  }, [link, seat]);
  return (
    <Dialog title={`The work of seat ${seat}`} close={close}>
      {lessons.map(({ id, title, columns, seats: [marks] }) => (
        <section key={id} class="cw-class-whole-work">
          <h3>{title}</h3>
          {!marks || marks.came === "absent" ? (
            <p>Absent.</p>
          ) : (
            <>
              <p class="cw-muted">
                {marks.came === "later" && "Done later. "}
                {marks.outOf > 0 && `${score(marks)}. `}
                {marks.rolls > 0 && `${marks.milks} milk in ${counted(marks.rolls, "roll")}. `}
                {marks.games.length > 0 && `Turns in each game: ${marks.games.join(", ")}.`}
              </p>
              <dl>
                {columns.map((column, place) => (
                  <div key={place}>
                    <dt>
                      {column.prompt} <small class="cw-muted">{about(column)}</small>
                    </dt>
                    <dd>
                      {marks.tries[place] ? <Tries tries={marks.tries[place]} /> : "No answer"}
                    </dd>
                  </div>
                ))}
              </dl>
            </>
          )}
        </section>
      ))}
    </Dialog>
  );
}

function Grid({ marks, open }: { marks: LessonMarks; open(seat: number): void }) {
  const { columns, seats, title } = marks;
  if (!seats.length) return <p class="cw-class-empty">Marks appear here as students work.</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <section class="cw-class-marks" aria-label={`Marks for ${title}`} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">Seat</th>
            <th scope="col">First try</th>
            <th scope="col">Latest try</th>
            {columns.map((column, place) => (
              <th key={place} scope="col" title={column.prompt} data-kind={column.kind}>
                <span>{column.prompt}</span>
                <small>{about(column)}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {seats.map((row) => (
            <tr key={row.seat} data-came={row.came}>
              <th scope="row">
                <Button label={`The work of seat ${row.seat}`} onClick={() => open(row.seat)}>
                  {row.seat}
                </Button>
              </th>
              {row.came === "absent" ? (
                <td colSpan={columns.length + 2}>{CAME.absent}</td>
              ) : (
                <>
                  <td>
                    {`${row.first} / ${row.outOf}`}
                    <small>{CAME[row.came]}</small>
                  </td>
                  <td>{`${row.latest} / ${row.outOf}`}</td>
                  {columns.map(({ kind }, place) => (
                    <td key={place} data-kind={kind}>
                      <Tries tries={row.tries[place]} />
                    </td>
                  ))}
                </>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function Marks({ link, title }: { link: TeacherLink; title: string }) {
  const [lessons, setLessons] = useState<[id: string, title: string][]>([]);
  const [lesson, setLesson] = useState("");
  const [marks, setMarks] = useState<LessonMarks>();
  const [seat, setSeat] = useState<number | null>(null);
  useEffect(() => {
    link.sendAutomatic("taught").then(({ reply = [] }) => {
      setLessons(reply);
      setLesson(reply[0]?.[0] ?? "");
    });
  }, [link, title]);
  useEffect(() => {
    let [seen, waiting] = [-1, false];
    async function refresh() {
      const { changes } = line.states.copy as Copy;
      if (!lesson || waiting || seen === changes) return;
      [seen, waiting] = [changes, true];
      const { reply } = await link.sendAutomatic("marks", { lesson });
      waiting = false;
      if (reply) setMarks(reply[0]);
    }
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, [link, lesson]);
  return (
    <>
      <div class="cw-row cw-class-options">
        <label>
          <span>Marks for</span>
          <select
            class="cw-field"
            value={lesson}
            onChange={(event) => setLesson(event.currentTarget.value)}
          >
            {lessons.map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <span class="cw-muted">A cell shows the first try, and the latest under it.</span>
      </div>
      {marks?.id === lesson && <Grid marks={marks} open={setSeat} />}
      {seat !== null && <WholeWork seat={seat} link={link} close={() => setSeat(null)} />}
    </>
  );
}
