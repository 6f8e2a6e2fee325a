import { useState } from "preact/hooks";
import { download } from "../../shared/download";
import { counted } from "../../shared/format";
import { AskForm, OneQuestion } from "./answers";
import { Door, type DoorState } from "./door";
import { line, teachersPage } from "./line";
import { Pace } from "./pace";
import { Button, Dialog } from "./parts";
import { Pause, Showing, type TeacherProps } from "./projector";
import { SeatGrid } from "./seats";
import type { Answers, Seats } from "./state";
import { Widget } from "./widget";

const TABS = ["Seats", "Answers", "Reveal", "Invite"] as const;

function headcount({ students }: Seats): string {
  const away = students.filter((each) => each.away).length;
  const stuck = students.filter((each) => each.stuck && !each.away).length;
  return `${counted(students.length, "seat")}, ${away} away, ${stuck} stuck`;
}

function Knocks({ seats, link }: { seats: Seats; link: TeacherProps["link"] }) {
  return (
    <div role="alert">
      {seats.knocks.map(([name, seat]) => {
        const away = seats.students.find((each) => each.seat === seat)?.away;
        const holder = away ? "Its device is away." : "Its device is still connected.";
        const answer = (allow: boolean) => link.send("knock", { name, allow });
        return (
          <div key={name} class="cw-notice">
            <span>{`Another device asks for seat ${seat} and its work. ${holder}`}</span>
            <span class="cw-row">
              <Button onClick={() => answer(true)}>Let them in</Button>
              <Button onClick={() => answer(false)}>Refuse</Button>
            </span>
          </div>
        );
      })}
    </div>
  );
}

export function PrivateView({ state, link }: TeacherProps) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Seats");
  const [dialog, setDialog] = useState<"ask" | "end" | null>(null);
  const seats = line.states.seats as Seats;
  const answers = line.states.answers as Answers[];
  const asked = state.asked?.open && answers.find(({ number }) => number === state.asked?.number);
  const close = () => setDialog(null);
  async function save() {
    const { reply } = await link.sendUntyped<string>("export");
    if (reply) download("class.csv", reply, "text/csv");
  }
  const exporter = <Button onClick={save}>Export the class</Button>;
  return (
    <div class="cw-class-private">
      <header class="cw-class-bar">
        <div class="cw-class-name">
          <h1>{state.title}</h1>
          <p class="cw-muted">{`Only you see this page. ${headcount(seats)}.`}</p>
        </div>
        <fieldset class="cw-row">
          <legend>
            <a href={teachersPage("projector")} target="_blank" rel="noreferrer">
              Projector
            </a>
          </legend>
          <Showing state={state} link={link} />
        </fieldset>
        <div class="cw-row">
          {!state.inNotebooks && <Button onClick={() => setDialog("ask")}>Ask a question</Button>}
          <Pause state={state} link={link} />
        </div>
      </header>
      <div class="cw-class-desk">
        {!state.inNotebooks && <Pace seats={seats} link={link} />}
        <div class="cw-class-main">
          {seats.trouble && <p class="cw-notice">{seats.trouble}</p>}
          {state.paused && <p class="cw-notice">Every student's screen is paused.</p>}
          <Knocks seats={seats} link={link} />
          {asked && (
            <div class="cw-class-asking">
              <p class="cw-notice">
                <span>This question is on every student's screen.</span>
                <Button onClick={() => link.send("stop-asking")}>Back to the lesson</Button>
              </p>
              <OneQuestion answers={asked} state={state} link={link} />
            </div>
          )}
          <div class="cw-row cw-class-tabs">
            <div class="cw-row">
              {TABS.map((name) => (
                <Button key={name} pressed={tab === name} onClick={() => setTab(name)}>
                  {name}
                </Button>
              ))}
            </div>
            <div class="cw-row">
              {exporter}
              <Button onClick={() => setDialog("end")}>End</Button>
            </div>
          </div>
          {tab === "Seats" && <SeatGrid seats={seats} link={link} />}
          {tab === "Answers" &&
            answers.map((each) => (
              <OneQuestion key={each.number} answers={each} state={state} link={link} />
            ))}
          {tab === "Reveal" && <Widget name="board" bundle="board" />}
          {tab === "Invite" && (
            <Door
              door={line.states.door as DoorState}
              inNotebooks={state.inNotebooks}
              toNetwork={() => link.send("network")}
            />
          )}
        </div>
      </div>
      {dialog === "ask" && <AskForm link={link} close={close} />}
      {dialog === "end" && (
        <Dialog title="End the class?" close={close}>
          <p>
            Students are shown their codes. The work stays where the class was started, but Binder
            keeps no files, so export it first.
          </p>
          <div class="cw-row">
            {exporter}
            <Button primary onClick={() => link.send("end")}>
              End the class
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
