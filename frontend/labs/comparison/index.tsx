// A prediction beside the evidence. Python sends each row only when its step is asked for.
import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { Button } from "../../shared/charts/controls";
import { Chart } from "./chart";
import { inWords, type State } from "./state";
import "./comparison.css";

interface ClassFormProps extends Props<State> {
  form: RefObject<HTMLFormElement | null>;
  onAdded(): void;
  children: ComponentChildren;
}

function ClassForm({ state, link, form, onAdded, children }: ClassFormProps) {
  async function submit(event: Event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const [hits, size] = ["hits", "size"].map((name) => Number(fields.get(name)));
    if ((await link.send("class", { hits, size })).ok) onAdded();
  }
  return (
    <form class="cw-total cw-screen-only" ref={form} onSubmit={submit}>
      <b>What did your whole class get?</b>
      <label>
        How many times
        <input class="cw-field" name="hits" type="number" min="0" required />
      </label>
      <label>
        {`Out of how many ${state.trials}`}
        <input class="cw-field" name="size" type="number" min="1" required />
      </label>
      <div class="cw-row">{children}</div>
    </form>
  );
}

function Steps({ state, link }: Props<State>) {
  const [asking, setAsking] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const { locked, live, trials } = state;
  const [next, afterNext] = state.coming;
  const classIsNext = next?.role === "class";
  const waiting = classIsNext && live;
  const show = (step?: string) => link.send("show", { step });
  const name = next?.label.toLowerCase().replace(/^(?!your)/, "the ");
  let words = next ? `Show ${name}` : "All shown";
  if (waiting) words = "Waiting for your class";
  if (!locked) words = "Lock in your prediction first";
  const hasClass = state.rows.some((row) => row.role === "class");
  const mayAsk = state.takesClass && !live && !classIsNext;
  const skip = (
    <Button steps onClick={() => show(afterNext?.role)}>
      Skip
    </Button>
  );
  return (
    <>
      <div class="cw-row">
        <Button
          primary
          steps
          off={!locked || !next || waiting}
          onClick={() => (classIsNext ? form.current?.requestSubmit() : show(next?.role))}
        >
          {words}
        </Button>
        {waiting && skip}
        {state.mayUpdate && <Button onClick={() => show("mine")}>{`Update your ${trials}`}</Button>}
        {state.mayRepeat && <Button onClick={() => show("simulation")}>Simulate again</Button>}
        {mayAsk && (
          <Button expanded={asking} onClick={() => setAsking(!asking)}>
            {hasClass ? "Change the total" : "Add your class's total"}
          </Button>
        )}
        {state.offersIntervals && (
          <label class="cw-switch">
            <input
              type="checkbox"
              checked={state.intervals}
              onChange={() => link.send("intervals", { on: !state.intervals })}
            />
            Show intervals
          </label>
        )}
      </div>
      {((classIsNext && !live) || (asking && mayAsk)) && (
        <ClassForm state={state} link={link} form={form} onAdded={() => setAsking(false)}>
          <button type="submit" class="cw-button" hidden={classIsNext}>
            Add to the chart
          </button>
          {classIsNext && (
            <>
              <Button onClick={() => link.send("make_up")}>No class? Make one up</Button>
              {skip}
            </>
          )}
        </ClassForm>
      )}
    </>
  );
}

function Comparison({ state, link }: Props<State>) {
  const { rows, verdict } = state;
  const charted = state.kind !== "choice";
  return (
    <div class="cw-lab" data-comparison={state.key}>
      <p class="cw-heading">
        <span class="cw-eyebrow">Compare</span>
        <span class="cw-lead">{state.prompt}</span>
      </p>
      <div class={charted ? "cw-parts cw-charted" : "cw-parts"}>
        <div>
          {charted ? (
            <Chart state={state} />
          ) : (
            rows.map((row) => (
              <p key={row.role} class="cw-chosen">
                <span class="cw-muted">{`${row.label}:`}</span> <b>{row.text}</b>
              </p>
            ))
          )}
          {state.legend && <p class="cw-muted cw-legend">{state.legend}</p>}
        </div>
        <div class="cw-side">
          <Steps state={state} link={link} />
          <div class="cw-said" role="status">
            {rows.slice(1).map((row) => (
              <p key={row.role} class="cw-unseen">
                {inWords(row)}
              </p>
            ))}
            {verdict && (
              <p class={verdict.right ? "cw-feedback cw-right" : "cw-feedback"}>
                <b>{verdict.headline}</b> {`${verdict.hint} ${verdict.why}`}
              </p>
            )}
            {state.notes.map((note) => (
              <p key={note} class="cw-muted cw-legend">
                {note}
              </p>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}

export default mount("comparison", Comparison);
