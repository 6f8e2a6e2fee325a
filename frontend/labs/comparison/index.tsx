// A prediction beside the evidence. Python sends each row only when its step is asked for.

import type { ComponentChildren, RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { mount, type Props } from "../../hosts/mount";
import { Button } from "../../shared/charts/controls";
import { Worded } from "../../shared/math/worded";
import { Chart } from "./chart";
import type { Requests, State, Step } from "./types";
import { inWords, words } from "./words";
import "./comparison.css";

interface ClassFormProps extends Props<State, Requests> {
  form: RefObject<HTMLFormElement | null>;
  onAdded(): void;
  children: ComponentChildren;
}

function ClassForm({ state, link, form, onAdded, children }: ClassFormProps) {
  async function submit(event: Event) {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    const [hits = 0, size = 0] = ["hits", "size"].map((name) => Number(fields.get(name)));
    if ((await link.send("class", { hits, size })).ok) onAdded();
  }
  return (
    <form class="cw-total cw-screen-only" ref={form} onSubmit={submit}>
      <b>{words.wholeClass()}</b>
      <label>
        {words.hits()}
        <input class="cw-field" name="hits" type="number" min="0" required />
      </label>
      <label>
        {state.outOf}
        <input class="cw-field" name="size" type="number" min="1" required />
      </label>
      <div class="cw-row">{children}</div>
    </form>
  );
}

function Steps({ state, link }: Props<State, Requests>) {
  const [asking, setAsking] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const { locked, live } = state;
  const [next, afterNext] = state.coming;
  const classIsNext = next?.role === "class";
  const waiting = classIsNext && live;
  const held = state.held && next?.role === "exact";
  const show = (step?: Step["role"]) => step && link.send("show", { step });
  let press = next?.button ?? words.allShown();
  if (waiting) press = words.waiting();
  if (held) press = words.held();
  if (!locked) press = words.predictFirst();
  const hasClass = state.rows.some((row) => row.role === "class");
  const mayAsk = state.takesClass && !live && !classIsNext;
  const skip = (
    <Button steps onClick={() => show(afterNext?.role)}>
      {words.skip()}
    </Button>
  );
  return (
    <>
      <div class="cw-row">
        <Button
          primary
          steps
          off={!locked || !next || waiting || held}
          onClick={() => (classIsNext ? form.current?.requestSubmit() : show(next?.role))}
        >
          {press}
        </Button>
        {waiting && skip}
        {state.update && <Button onClick={() => show("mine")}>{state.update}</Button>}
        {state.mayRepeat && <Button onClick={() => show("simulation")}>{words.again()}</Button>}
        {mayAsk && (
          <Button expanded={asking} onClick={() => setAsking(!asking)}>
            {hasClass ? words.changeTotal() : words.addTotal()}
          </Button>
        )}
        {state.offersIntervals && (
          <label class="cw-switch">
            <input
              type="checkbox"
              checked={state.intervals}
              onChange={() => link.send("intervals", { on: !state.intervals })}
            />
            {words.intervals()}
          </label>
        )}
      </div>
      {((classIsNext && !live) || (asking && mayAsk)) && (
        <ClassForm state={state} link={link} form={form} onAdded={() => setAsking(false)}>
          <button type="submit" class="cw-button" hidden={classIsNext}>
            {words.add()}
          </button>
          {classIsNext && (
            <>
              <Button onClick={() => link.send("make-up")}>{words.makeUp()}</Button>
              {skip}
            </>
          )}
        </ClassForm>
      )}
    </>
  );
}

function Comparison({ state, link }: Props<State, Requests>) {
  const { rows, verdict } = state;
  const charted = state.kind !== "choice";
  return (
    <div class="cw-lab" data-comparison={state.key}>
      <p class="cw-heading">
        <span class="cw-eyebrow">{words.title()}</span>
        <span class="cw-lead">
          <Worded text={state.prompt} />
        </span>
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
