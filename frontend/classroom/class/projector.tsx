import { counted } from "../../shared/format";
import { Door, type DoorState } from "./door";
import { line, teachersPage } from "./line";
import { Button } from "./parts";
import type { Asked, ClassLink, Teaching } from "./state";
import { Widget } from "./widget";

export interface TeacherProps {
  state: Teaching;
  link: ClassLink;
}

/** What the projector shows. Either of the teacher's pages can change it. */
export function Showing({ state, link }: TeacherProps) {
  const choice = (what: Teaching["show"], words: string) => (
    <Button pressed={state.show === what} onClick={() => link.send("show", { what })}>
      {words}
    </Button>
  );
  return (
    <>
      {choice("link", "Link")}
      {choice("board", "Board")}
      {state.asked?.open && choice("question", "Question")}
    </>
  );
}

export function Pause({ state, link }: TeacherProps) {
  return state.inNotebooks ? null : (
    <Button primary={state.paused} onClick={() => link.send("pause", { on: !state.paused })}>
      {state.paused ? "Resume" : "Pause"}
    </Button>
  );
}

function Arrivals({ state, link }: TeacherProps) {
  return (
    <div class="cw-class-stage">
      <h1>{state.title}</h1>
      <Door
        door={line.states.door as DoorState}
        inNotebooks={state.inNotebooks}
        toNetwork={() => link.send("network")}
      />
      <p role="status">
        {state.seats.length
          ? `${counted(state.seats.length, "seat")} taken`
          : "No seat is taken yet."}
      </p>
      <ul class="cw-class-dots" aria-label="Seats" data-many={state.seats.length > 45}>
        {state.seats.map(([seat, here]) => (
          <li key={seat} data-here={here}>
            {seat}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Question({ asked, seats }: { asked: Asked; seats: number }) {
  return (
    <div class="cw-class-stage cw-class-middle">
      <h1>{asked.prompt}</h1>
      <ol type="A">
        {asked.choices.map((choice) => (
          <li key={choice}>{choice}</li>
        ))}
      </ol>
      <label class="cw-class-progress">
        <span>{`${asked.answered} of ${seats} have answered`}</span>
        <progress value={asked.answered} max={seats || 1} />
      </label>
    </div>
  );
}

export function Projector({ state, link }: TeacherProps) {
  const { show, asked, quote } = state;
  const fill = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen();
  return (
    <div class="cw-class-projector">
      <header class="cw-class-bar">
        <div class="cw-row">
          <Showing state={state} link={link} />
        </div>
        <p class="cw-muted">
          {state.paused ? "The class is paused." : counted(state.seats.length, "seat")}
        </p>
        <div class="cw-row">
          <Pause state={state} link={link} />
          {document.fullscreenEnabled && show !== "board" && (
            <Button onClick={fill}>Full screen</Button>
          )}
          <a class="cw-button" href={teachersPage("private")} target="_blank" rel="noreferrer">
            Private view
          </a>
        </div>
      </header>
      {show === "link" && <Arrivals state={state} link={link} />}
      {show === "board" && <Widget name="board" bundle="board" />}
      {show === "question" && asked && <Question asked={asked} seats={state.seats.length} />}
      {show === "answer" && (
        <div class="cw-class-stage cw-class-middle">
          <h1>{quote[0]}</h1>
          <blockquote data-long={(quote[1]?.length ?? 0) > 300}>{quote[1]}</blockquote>
          <p class="cw-muted">Someone in this class wrote that.</p>
        </div>
      )}
    </div>
  );
}
