import { useState } from "preact/hooks";
import { LanguageSwitch } from "../../hosts/language-switch";
import { InNotebook } from "./join";
import { line } from "./line";
import { Code, MySeat } from "./my-seat";
import { Button, type ClassLink } from "./parts";
import { StepView } from "./step";
import type { Seated, Step } from "./types";
import { Widget } from "./widget";
import { words } from "./words";

interface Props {
  state: Seated;
  link: ClassLink;
}

function Steps({ state, link }: Props) {
  const stopped = state.paused || state.asked !== null;
  const last = state.step === state.steps - 1;
  const go = (step: number) => link.send("go", { step });
  return (
    <>
      <label class="cw-class-progress">
        <span>{words.progress({ step: state.step + 1, steps: state.steps })}</span>
        <progress value={state.step + 1} max={state.steps} />
      </label>
      <nav class="cw-class-nav" aria-label={words.steps()}>
        <span role="status">
          {state.asked && !state.paused && words.answerAndWait()}
          {!stopped && (last ? words.lastStep() : state.wait && words[state.wait]())}
        </span>
        <LanguageSwitch host={link.host} />
        <Button off={stopped || state.step === 0} onClick={() => go(state.step - 1)}>
          {words.back()}
        </Button>
        <Button primary off={stopped || last || !!state.wait} onClick={() => go(state.step + 1)}>
          {words.next()}
        </Button>
      </nav>
    </>
  );
}

export function StudentPage({ state, link }: Props) {
  const [open, setOpen] = useState(false);
  const step = line.states.step as Step | undefined;
  if (state.ended) {
    return (
      <div class="cw-class-card">
        <h1>{words.ended()}</h1>
        <Code />
      </div>
    );
  }
  const missed = state.earlier.some((each) => each.missed);
  return (
    <>
      <header class="cw-class-bar">
        <div class="cw-row">
          <Button onClick={() => setOpen(true)}>
            {state.alone ? words.myCode() : words.mySeat({ seat: state.seat })}
          </Button>
          {!state.alone && (
            <Button pressed={state.handUp} onClick={() => link.send("hand", { up: !state.handUp })}>
              {state.handUp ? words.helpComing() : words.stuck()}
            </Button>
          )}
        </div>
        {step && <Steps state={state} link={link} />}
      </header>
      {state.trouble && <p class="cw-notice">{state.trouble}</p>}
      {link.trouble === "offline" && (
        <p class="cw-notice">
          <span>{words.codeWhileAway()}</span>
          <Button onClick={() => setOpen(true)}>{words.myCode()}</Button>
        </p>
      )}
      {state.catchingUp && (
        <p class="cw-notice cw-class-catching-up">
          <span>{words.catchingUp({ title: state.title })}</span>
          <Button onClick={() => link.send("catch-up", { lesson: null })}>
            {words.backToClass()}
          </Button>
        </p>
      )}
      <div role="alert">
        {state.paused && (
          <div class="cw-class-card">
            <span class="cw-class-pause" aria-hidden="true" />
            <h1>{words.paused()}</h1>
            <p>{words.pausedWhy()}</p>
          </div>
        )}
      </div>
      {state.asked && (
        <div class="cw-class-row" data-shape="column" hidden={state.paused}>
          <div role="alert">
            <h1>{words.teacherAsks()}</h1>
          </div>
          <Widget key={state.asked} name={state.asked} bundle="question" />
        </div>
      )}
      {/* Hidden and not removed, so that a half-typed answer is still there afterwards. */}
      <div hidden={state.paused || state.asked !== null}>
        {step ? (
          <StepView key={step.key} step={step} link={link} />
        ) : (
          <div class="cw-class-card">
            <h1>{state.title}</h1>
            <InNotebook />
          </div>
        )}
        {missed && !state.catchingUp && state.step === state.steps - 1 && (
          <p class="cw-class-missed">
            <Button onClick={() => setOpen(true)}>{words.earlier()}</Button>
          </p>
        )}
      </div>
      {open && <MySeat state={state} link={link} close={() => setOpen(false)} />}
    </>
  );
}
