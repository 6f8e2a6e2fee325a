import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../../shared/download";
import { line } from "./line";
import { Button, Dialog, SeatForm, useRequest } from "./parts";
import type { ClassLink, Seated, Step } from "./state";
import { StepView } from "./step";
import { Widget } from "./widget";

interface Props {
  state: Seated;
  link: ClassLink;
}

const WAITS = {
  predict: "Lock in your prediction to go on.",
  hold: "Wait here for your teacher.",
};

function Code({ code }: { code: string }) {
  const box = useRef<HTMLParagraphElement>(null);
  const [news, setNews] = useState("");
  // A page on a school's network is plain http, where there is no clipboard API.
  const copy = () => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
    setNews(document.execCommand("copy") ? "✓ Copied." : "Press Ctrl+C (⌘C on a Mac).");
  };
  return (
    <>
      <p>This code carries your work home. In the lesson's notebook, choose Restore from a code.</p>
      <p class="cw-class-code" ref={box} translate={false}>
        {code}
      </p>
      <div class="cw-row">
        <Button onClick={copy}>Copy my code</Button>
        <Button onClick={() => download("my-cookies-code.txt", code, "text/plain")}>
          Download it
        </Button>
        <span role="status">{news}</span>
      </div>
    </>
  );
}

function MySeat({ state, link, close }: Props & { close(): void }) {
  const [code, setCode] = useState("");
  const { request, refusal } = useRequest(link);
  useEffect(() => {
    link.sendUntyped<string>("code", {}, [], true).then(({ reply }) => setCode(reply ?? ""));
  }, [link]);
  return (
    <Dialog title={state.alone ? "Your work" : `You are in seat ${state.seat}`} close={close}>
      {code && <Code code={code} />}
      {!state.alone && (
        <>
          <h3>Wrong seat?</h3>
          <SeatForm
            label="The right seat"
            action="Move my work there"
            onSeat={async (seat) => (await request("seat", { seat })) && close()}
          />
          {refusal}
        </>
      )}
    </Dialog>
  );
}

export function StudentPage({ state, link }: Props) {
  const [open, setOpen] = useState(false);
  const step = line.states.step as Step;
  if (state.ended) {
    return (
      <div class="cw-class-card">
        <h1>The class has ended</h1>
        {state.code && <Code code={state.code} />}
      </div>
    );
  }
  const stopped = state.paused || state.asked !== null;
  const last = state.step === state.steps - 1;
  const go = (to: number) => link.send("go", { step: to });
  const progress = `Step ${state.step + 1} of ${state.steps}`;
  return (
    <>
      <header class="cw-class-bar">
        <div class="cw-row">
          <Button onClick={() => setOpen(true)}>
            {state.alone ? "My code" : `Seat ${state.seat} · My code`}
          </Button>
          {!state.alone && (
            <Button pressed={state.handUp} onClick={() => link.send("hand", { up: !state.handUp })}>
              {state.handUp ? "Help is coming" : "I'm stuck"}
            </Button>
          )}
        </div>
        <label class="cw-class-progress">
          <span>{progress}</span>
          <progress value={state.step + 1} max={state.steps} />
        </label>
        <nav class="cw-class-nav" aria-label="Steps">
          <span role="status">
            {state.asked && !state.paused && "Answer, then wait for your teacher."}
            {!stopped && (last ? "This is the last step." : state.wait && WAITS[state.wait])}
          </span>
          <Button off={stopped || state.step === 0} onClick={() => go(state.step - 1)}>
            Back
          </Button>
          <Button primary off={stopped || last || !!state.wait} onClick={() => go(state.step + 1)}>
            Next
          </Button>
        </nav>
      </header>
      {state.trouble && <p class="cw-notice">{state.trouble}</p>}
      <div role="alert">
        {state.paused && (
          <div class="cw-class-card">
            <span class="cw-class-pause" aria-hidden="true" />
            <h1>Paused</h1>
            <p>Your teacher has paused the class. Your work is safe.</p>
          </div>
        )}
      </div>
      {state.asked && (
        <div class="cw-class-row" data-shape="column" hidden={state.paused}>
          <div role="alert">
            <h1>Your teacher asks</h1>
          </div>
          <Widget key={state.asked} name={state.asked} bundle="question" />
        </div>
      )}
      {/* Hidden and not removed, so that a half-typed answer is still there afterwards. */}
      <div hidden={stopped}>
        <StepView key={step.key} step={step} link={link} />
      </div>
      {open && <MySeat state={state} link={link} close={() => setOpen(false)} />}
    </>
  );
}
