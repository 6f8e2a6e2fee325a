// A student's code, their earlier lessons, and the ways out of a seat.
import { useRef, useState } from "preact/hooks";
import { download } from "../../shared/download";
import { line } from "./line";
import { Button, type ClassLink, Dialog, SeatForm, useRefusal } from "./parts";
import type { Seated } from "./types";
import { words } from "./words";

/** The code is always on the page, so it is there when the class has gone. */
export function Code() {
  const code = line.states.code as string;
  const box = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<boolean>();
  // A page on a school's network is plain http, where there is no clipboard API.
  const copy = () => {
    if (box.current) getSelection()?.selectAllChildren(box.current);
    setCopied(document.execCommand("copy"));
  };
  return (
    <>
      <p>{words.code()}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long code scrolls */}
      <p class="cw-class-code" ref={box} translate={false} tabIndex={0}>
        {code}
      </p>
      <div class="cw-row">
        <Button onClick={copy}>{words.copy()}</Button>
        <Button onClick={() => download("my-cookies-code.txt", code, "text/plain")}>
          {words.download()}
        </Button>
        <span role="status">
          {copied !== undefined && (copied ? words.copied() : words.copyByHand())}
        </span>
      </div>
    </>
  );
}

export function MySeat({ state, link, close }: { state: Seated; link: ClassLink; close(): void }) {
  const { done, refusal } = useRefusal(link, close);
  const { seat, alone, earlier } = state;
  return (
    <Dialog title={alone ? words.yourWork() : words.yourSeat({ seat })} close={close}>
      <Code />
      {earlier.length > 0 && <h3>{words.earlier()}</h3>}
      {earlier.map(({ id, title, missed }) => (
        <Button key={id} onClick={() => done(link.send("catch-up", { lesson: id }))}>
          {missed ? words.missed({ title }) : title}
        </Button>
      ))}
      {!alone && !state.locked && (
        <>
          <h3>{words.wrongSeat()}</h3>
          <SeatForm
            label={words.rightSeat()}
            action={words.move()}
            onSeat={(seat) => done(link.send("seat", { seat }))}
          />
        </>
      )}
      {refusal}
      {!alone && (
        <div class="cw-row">
          <Button onClick={() => done(link.send("leave"))}>{words.leave()}</Button>
          <span class="cw-muted">{words.leaveWhy()}</span>
        </div>
      )}
    </Dialog>
  );
}
