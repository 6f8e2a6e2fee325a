import { LanguageSwitch } from "../../hosts/language-switch";
import type { Link } from "../../hosts/link";
import { line } from "../class/line";
import { Button } from "../class/parts";
import { Widget } from "../class/widget";
import { Door } from "./door";
import type { Asked, Door as DoorState, Requests, Teaching } from "./types";
import { words } from "./words";

export type TeacherLink = Link<unknown, Requests>;
export interface TeacherProps {
  state: Teaching;
  link: TeacherLink;
}

/** What the projector shows. Either of the teacher's pages can change it. */
export function Showing({ state, link }: TeacherProps) {
  const choice = (what: Requests["show"]["body"]["what"], label: string) => (
    <Button pressed={state.show === what} onClick={() => link.send("show", { what })}>
      {label}
    </Button>
  );
  return (
    <>
      {choice("link", "Link")}
      {choice("board", "Board")}
      {state.asked && choice("question", "Question")}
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

export function Boards({ state }: { state: Teaching }) {
  return (
    <>
      {state.boards.map(({ widget, bundle }) => (
        <Widget key={widget} name={widget} bundle={bundle} />
      ))}
    </>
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
        {state.seats.length ? words.taken(state.seats.length) : words.noneTaken()}
      </p>
      <ul class="cw-class-dots" aria-label={words.seats()} data-many={state.seats.length > 45}>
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
        <span>{words.answered({ count: asked.answered, seats })}</span>
        <progress value={asked.answered} max={seats || 1} />
      </label>
    </div>
  );
}

/** Nothing here leads to the private view, since a slip would put that on the wall. */
export function Projector({ state, link }: TeacherProps) {
  const { show, asked, quote } = state;
  const onBoard = show === "board" || show === "answers";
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
        <p class="cw-muted">{state.paused ? words.paused() : state.classCode}</p>
        <div class="cw-row">
          <Pause state={state} link={link} />
          <LanguageSwitch host={link.host} />
          {document.fullscreenEnabled && !onBoard && <Button onClick={fill}>Full screen</Button>}
        </div>
      </header>
      {show === "link" && <Arrivals state={state} link={link} />}
      {onBoard && <Boards state={state} />}
      {show === "question" && asked && <Question asked={asked} seats={state.seats.length} />}
      {quote && (
        <div class="cw-class-stage cw-class-middle">
          <h1>{quote.prompt}</h1>
          <blockquote data-long={quote.text.length > 300}>{quote.text}</blockquote>
          <p class="cw-muted">{words.someoneWrote()}</p>
        </div>
      )}
    </div>
  );
}
