import { useLayoutEffect, useRef } from "preact/hooks";
import { Worded } from "../../shared/math/worded";
import { Button, type ClassLink } from "./parts";
import { Prose } from "./prose";
import type { Shown, Step } from "./types";
import { Widget } from "./widget";
import { words } from "./words";

interface Row {
  html: string;
  widgets: Shown[];
}

/** Some text, with the widgets that follow it. On a wide screen they stand side by side. */
function inRows(blocks: Step["blocks"]): Row[] {
  let row: Row = { html: "", widgets: [] };
  const rows = [row];
  for (const block of blocks) {
    if ("html" in block && row.widgets.length) {
      row = { html: "", widgets: [] };
      rows.push(row);
    }
    if ("html" in block) row.html += block.html;
    else row.widgets.push(block);
  }
  return rows;
}

function shape({ html, widgets }: Row): string {
  if (widgets.some(({ bundle }) => bundle !== "question")) return "wide";
  return html && widgets.length ? "halves" : "column";
}

export function StepView({ step, link }: { step: Step; link: ClassLink }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const open = (extra: number | null) => link.send("extra", { extra });
  const extras = step.extras.length > 0 && (
    <div class="cw-class-extras">
      {step.extra === null ? (
        step.extras.map((title, extra) => (
          <Button key={title} onClick={() => open(extra)}>
            <Worded text={words.optional({ title })} />
          </Button>
        ))
      ) : (
        <Button onClick={() => open(null)}>{words.returnToStep()}</Button>
      )}
    </div>
  );
  const rows = inRows(step.blocks);
  return (
    <>
      {rows.map((row, place) => {
        const last = place === rows.length - 1;
        return (
          <div key={place} class="cw-class-row" data-shape={shape(row)}>
            <div class="cw-class-words">
              {place === 0 && step.part && (
                <p class="cw-class-kicker">
                  <Worded text={step.part} />
                </p>
              )}
              {place === 0 && (
                <h1 ref={heading} tabIndex={-1}>
                  <Worded text={step.title} />
                </h1>
              )}
              <Prose html={row.html} />
            </div>
            {row.widgets.length > 0 && (
              <div class="cw-class-widgets">
                {row.widgets.map(({ widget, bundle }) => (
                  <Widget key={widget} name={widget} bundle={bundle} />
                ))}
              </div>
            )}
            {last && extras}
          </div>
        );
      })}
    </>
  );
}
