import { useState } from "preact/hooks";
import { Button } from "../class/parts";
import type { TeacherLink } from "./projector";
import type { Seats } from "./types";

/** The step that most students are on. Those who have left must not pull the others back. */
export function commonest({ students, steps }: Seats): number {
  const here = students.filter((each) => !each.away);
  const counted = here.length ? here : students;
  const counts = steps.map((_, step) => counted.filter((each) => each.step === step).length);
  return counts.indexOf(Math.max(...counts));
}

/** The lesson's steps, with who is on each. Picking one offers to hold or gather the class there. */
export function Pace({ seats, link }: { seats: Seats; link: TeacherLink }) {
  const [picked, pick] = useState<number | null>(null);
  const { steps, hold, students } = seats;
  const now = hold ?? commonest(seats);
  const holdAt = async (step: number | null) =>
    (await link.send("hold", { step })).ok && pick(null);
  const gather = async (step: number) => (await link.send("gather", { step })).ok && pick(null);
  return (
    <section class="cw-class-pace" aria-label="Pace">
      <p>
        {hold === null
          ? "Everyone goes at their own pace."
          : `The class is held at step ${hold + 1}.`}
      </p>
      <div class="cw-row">
        <Button onClick={() => holdAt(hold === null ? now : null)}>
          {hold === null ? `Hold at step ${now + 1}` : "Let go"}
        </Button>
        <Button primary off={now === steps.length - 1} onClick={() => gather(now + 1)}>
          Move everyone on
        </Button>
      </div>
      <ol>
        {steps.map((title, step) => {
          const here = students.filter((each) => each.step === step).length;
          return (
            <li key={step} data-held={step === hold} data-shut={hold !== null && step > hold}>
              <button
                type="button"
                aria-expanded={picked === step}
                onClick={() => pick(picked === step ? null : step)}
              >
                <span>{step + 1}</span>
                <span>{title}</span>
                {here > 0 && <b title="Students on this step">{here}</b>}
              </button>
              {picked === step && (
                <div class="cw-row">
                  <Button onClick={() => holdAt(step)}>Hold here</Button>
                  <Button onClick={() => gather(step)}>Bring everyone here</Button>
                </div>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
