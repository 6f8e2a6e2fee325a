import { useState } from "preact/hooks";
import { counted } from "../../shared/format";
import { Button, Dialog, SeatForm, useRequest } from "./parts";
import type { ClassLink, Seats, Student } from "./state";

interface Props {
  seats: Seats;
  link: ClassLink;
}

const TABLE_SIZES = [3, 4, 5, 6, 7, 8];

function done({ rolls, answers }: Student): string {
  return `${counted(rolls, "roll")}, ${counted(answers, "answer")}`;
}

function OneSeat({ student, seats, link, close }: Props & { student: Student; close(): void }) {
  const { request, refusal } = useRequest(link);
  const [sure, setSure] = useState(false);
  const { name, step } = student;
  const act = async (type: string, body = {}) =>
    (await request(type, { name, ...body })) && close();
  return (
    <Dialog title={`Seat ${student.seat}`} close={close}>
      <p>{step === null ? "Works in a notebook." : `Step ${step + 1}: ${seats.steps[step]}`}</p>
      <p>{done(student) + (student.table ? `, at table ${student.table}` : "")}</p>
      {student.stuck && (
        <p class="cw-notice">
          <span>{student.stuck}</span>
          <Button onClick={() => act("helped")}>I have helped</Button>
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
        onSeat={(seat) => act("move", { seat })}
      />
      {refusal}
      <Button onClick={() => (sure ? act("remove") : setSure(true))}>
        {sure ? "Yes, take this seat's work off the board" : "Remove from the class"}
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
        <span>{step === null ? "Notebook" : `Step ${step + 1}`}</span>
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
