import { useState } from "preact/hooks";
import { counted } from "../../shared/format";
import { Button, Dialog, SeatForm, useRefusal } from "../class/parts";
import { WholeWork } from "./marks";
import type { TeacherLink } from "./projector";
import type { Seats, Student } from "./types";

interface Props {
  seats: Seats;
  link: TeacherLink;
}

const TABLE_SIZES = [3, 4, 5, 6, 7, 8];

function place({ step, lesson }: Student, steps: string[]): string {
  if (lesson) return `Catching up on ${lesson}`;
  return step === null ? "Works in a notebook" : `Step ${step + 1}: ${steps[step]}`;
}

function OneSeat({ student, seats, link, close }: Props & { student: Student; close(): void }) {
  const { done, refusal } = useRefusal(link, close);
  const [sure, setSure] = useState(false);
  const [whole, setWhole] = useState(false);
  const { name, seat, rolls, answers, table } = student;
  if (whole) return <WholeWork seat={seat} link={link} close={close} />;
  return (
    <Dialog title={`Seat ${seat}`} close={close}>
      <p>{place(student, seats.steps)}</p>
      <p>
        {`${counted(rolls, "roll")}, ${counted(answers, "answer")}${table ? `, at table ${table}` : ""}`}
      </p>
      <Button onClick={() => setWhole(true)}>See all of their work</Button>
      {student.stuck && (
        <p class="cw-notice">
          <span>{student.stuck}</span>
          <Button onClick={() => done(link.send("helped", { name }))}>I have helped</Button>
        </p>
      )}
      {student.mistakes.length > 0 && (
        <>
          <h3>Typical mistakes</h3>
          <ul>
            {student.mistakes.map((mistake, place) => (
              <li key={place}>{mistake}</li>
            ))}
          </ul>
        </>
      )}
      <h3>In the wrong seat?</h3>
      <SeatForm
        label="The right seat"
        action="Move or swap"
        onSeat={(seat) => done(link.send("move", { name, seat }))}
      />
      {refusal}
      <Button onClick={() => (sure ? done(link.send("remove", { name })) : setSure(true))}>
        {sure ? "Yes, take this seat's work off the boards and the marks" : "Remove from the class"}
      </Button>
    </Dialog>
  );
}

function Tile({ student, open }: { student: Student; open(): void }) {
  const { seat, step, away, stuck, mistakes, table } = student;
  return (
    <button type="button" data-away={away} data-stuck={!!stuck && !away} onClick={open}>
      <span class="cw-class-tile-head">
        <b>
          <span class="cw-unseen">Seat </span>
          {seat}
        </b>
        <span>
          {student.lesson ? "Catching up" : step === null ? "Notebook" : `Step ${step + 1}`}
        </span>
      </span>
      <span>{counted(student.rolls, "roll") + (table ? `, table ${table}` : "")}</span>
      {away || stuck ? (
        <strong>{away ? "Away" : stuck}</strong>
      ) : (
        <em title={mistakes.join("; ")}>{mistakes.at(-1)}</em>
      )}
    </button>
  );
}

const WHY = {
  returning: "",
  "in use": "Another device is still connected there.",
  contested: "More than one device asks for it.",
  removed: "You removed this device from the class.",
  "second seat": "It would be a new seat, for a device that has one already.",
};

/** Devices that wait for her word. One press is enough for those whom nobody contests. */
export function Knocks({ seats, link }: Props) {
  const returning = seats.knocks.filter(({ why }) => why === "returning");
  const numbers = returning.map(({ seat }) => seat).sort((a, b) => a - b);
  const buttons = (names: string[], yes: string) => (
    <span class="cw-row">
      <Button primary onClick={() => link.send("knock", { names, allow: true })}>
        {yes}
      </Button>
      <Button onClick={() => link.send("knock", { names, allow: false })}>Refuse</Button>
    </span>
  );
  return (
    <div role="alert">
      {returning.length > 0 && (
        <div class="cw-notice">
          <span>
            {returning.length === 1
              ? `A returning student asks for seat ${numbers[0]} and its work.`
              : `${returning.length} returning students ask for their seats: ${numbers.join(", ")}.`}
          </span>
          {buttons(
            returning.map(({ name }) => name),
            returning.length === 1 ? "Let them in" : "Let them all in",
          )}
        </div>
      )}
      {seats.knocks
        .filter(({ why }) => why !== "returning")
        .map(({ name, seat, why }) => (
          <div key={name} class="cw-notice">
            <span>{`Another device asks for seat ${seat}. ${WHY[why]}`}</span>
            {buttons([name], "Let them in")}
          </div>
        ))}
    </div>
  );
}

export function SeatGrid({ seats, link }: Props) {
  const [name, open] = useState<string | null>(null);
  const { students, playing } = seats;
  const chosen = students.find((each) => each.name === name);
  return (
    <>
      <div class="cw-row cw-class-options">
        {playing !== null && (
          <label>
            <span>{`In step ${playing + 1}, students play`}</span>
            <select
              class="cw-field"
              value={seats.tableSize}
              onChange={(event) => link.send("tables", { size: Number(event.currentTarget.value) })}
            >
              <option value={0}>each at their own table</option>
              {TABLE_SIZES.map((size) => (
                <option key={size} value={size}>{`together, at tables of ${size}`}</option>
              ))}
            </select>
          </label>
        )}
        <Button pressed={seats.locked} onClick={() => link.send("lock", { on: !seats.locked })}>
          Lock the class
        </Button>
      </div>
      {students.length ? (
        <ul class="cw-class-tiles" aria-label="Seats">
          {students.map((student) => (
            <li key={student.name}>
              <Tile student={student} open={() => open(student.name)} />
            </li>
          ))}
        </ul>
      ) : (
        <p class="cw-class-empty">Students appear here as they join.</p>
      )}
      {chosen && <OneSeat student={chosen} seats={seats} link={link} close={() => open(null)} />}
    </>
  );
}
