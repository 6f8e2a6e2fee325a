import { useRef, useState } from "preact/hooks";
import { counted } from "../../shared/format";
import { identity, line } from "../class/line";
import { Button, Dialog } from "../class/parts";
import { AskForm, OneQuestion } from "./answers";
import { Door } from "./door";
import { ChangeLesson } from "./lessons";
import { Marks } from "./marks";
import { OpenFile, sendFile } from "./open-file";
import { Pace } from "./pace";
import { Boards, Pause, Showing, type TeacherProps } from "./projector";
import { useCopy } from "./saving";
import { Knocks, SeatGrid } from "./seats";
import type { Answers, Door as DoorState, Seats } from "./types";

const TABS = ["Seats", "Answers", "Reveal", "Marks", "Invite"] as const;

function headcount({ students }: Seats): string {
  const away = students.filter((each) => each.away).length;
  const stuck = students.filter((each) => each.stuck && !each.away).length;
  return `${counted(students.length, "seat")}, ${away} away, ${stuck} stuck`;
}

/** While she points at one question's writing, nothing above it may grow and push it along. */
function useStill(seats: Seats, answers: Answers[]) {
  const [at, set] = useState<number | null>(null);
  const before = useRef({ seats, answers });
  const pointed = answers.find(({ number }) => number === at);
  if (!pointed) before.current = { seats, answers };
  return {
    seats: before.current.seats,
    answers: before.current.answers.map((each) => (each.number === at && pointed) || each),
    pointing: { at, set },
  };
}

function Ended({ copy }: { copy: ReturnType<typeof useCopy> }) {
  return (
    <div class="cw-class-card">
      <h1>The class has ended</h1>
      <p>{`Its marks and all of its work are in ${copy.name}, among your downloads. To carry the class on, pick it when you start the next lesson, or open that file.`}</p>
      <Button onClick={copy.save}>Download it again</Button>
    </div>
  );
}

export function PrivateView({ state, link }: TeacherProps) {
  const [tab, setTab] = useState<(typeof TABS)[number]>("Seats");
  const [dialog, setDialog] = useState<"ask" | "lesson" | "end" | null>(null);
  const [news, setNews] = useState("");
  const copy = useCopy(link, state.ended);
  const still = useStill(line.states.seats as Seats, line.states.answers as Answers[]);
  const { seats, answers, pointing } = still;
  if (state.ended) return <Ended copy={copy} />;
  const asked = answers.find(({ number }) => number === state.asked?.number);
  const close = () => setDialog(null);
  const question = (each: Answers) => (
    <OneQuestion key={each.number} answers={each} state={state} link={link} pointing={pointing} />
  );
  const saver = (primary: boolean) => (
    <Button primary={primary} onClick={copy.save}>
      Save the class
    </Button>
  );
  async function open(file: File) {
    const { reply } = await sendFile(file, (where, part) => link.send("open-file", where, part));
    setNews(reply ?? "");
  }
  const end = () => link.send("end").then(close);
  return (
    <div class="cw-class-private">
      <header class="cw-class-bar">
        <div class="cw-class-name">
          <h1>{state.classCode ? `${state.classCode} · ${state.title}` : state.title}</h1>
          <p class="cw-muted">{`Only you see this page. ${headcount(seats)}.`}</p>
        </div>
        <fieldset class="cw-row">
          <legend>
            <a href={`?projector#host=${identity.key}`} target="_blank" rel="noreferrer">
              Projector
            </a>
          </legend>
          <Showing state={state} link={link} />
        </fieldset>
        <div class="cw-row">
          {!state.inNotebooks && <Button onClick={() => setDialog("ask")}>Ask a question</Button>}
          <Pause state={state} link={link} />
          <Button onClick={() => setDialog("lesson")}>Next lesson</Button>
        </div>
      </header>
      <div class="cw-class-desk">
        {!state.inNotebooks && tab !== "Marks" && <Pace seats={seats} link={link} />}
        <div class="cw-class-main">
          <div role="alert">
            {(link.trouble === "offline" || link.dead) && (
              <p class="cw-notice cw-error">
                <span>
                  The server has gone, but this page holds the whole class. Save it before you close
                  the page. The file carries the class on, here or anywhere.
                </span>
                {saver(true)}
              </p>
            )}
            {seats.troubles.map((trouble) => (
              <p key={trouble} class="cw-notice">
                {trouble}
              </p>
            ))}
            {news && (
              <p class="cw-notice">
                <span>{news}</span>
                <Button onClick={() => setNews("")}>OK</Button>
              </p>
            )}
          </div>
          {state.paused && <p class="cw-notice">Every student's screen is paused.</p>}
          <Knocks seats={seats} link={link} />
          {asked && (
            <div class="cw-class-asking">
              <p class="cw-notice">
                <span>This question is on every student's screen.</span>
                <Button onClick={() => link.send("stop-asking")}>Back to the lesson</Button>
              </p>
              {question(asked)}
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
              {saver(false)}
              <OpenFile open={open} />
              <Button onClick={() => setDialog("end")}>End</Button>
            </div>
          </div>
          {tab === "Seats" && <SeatGrid seats={seats} link={link} />}
          {tab === "Answers" && answers.filter((each) => each !== asked).map(question)}
          {tab === "Reveal" && <Boards state={state} />}
          {tab === "Marks" && <Marks link={link} title={state.title} />}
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
      {dialog === "lesson" && <ChangeLesson link={link} close={close} />}
      {dialog === "end" && (
        <Dialog title="End the class?" close={close}>
          <p>
            Students are shown their codes, and you get one file with the marks and all of the work.
            Keep it, since Binder keeps nothing.
          </p>
          <Button primary onClick={end}>
            End the class
          </Button>
        </Dialog>
      )}
    </div>
  );
}
