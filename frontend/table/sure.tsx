// A question that must be answered before something is lost or shown.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "./controls";
import { words } from "./words";

interface Question {
  text: string;
  yes: string;
  act(): unknown;
}

function Sure({ question, close }: { question: Question; close(): void }) {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => before?.focus({ preventScroll: true });
  }, []);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.stopPropagation();
    close();
  };
  const agree = () => {
    close();
    question.act();
  };
  return (
    <div
      class="cw-sure"
      role="alertdialog"
      aria-label={question.text}
      ref={box}
      onKeyDown={onKeyDown}
    >
      <p>{question.text}</p>
      <div class="cw-row">
        <Button onClick={close}>{words.cancel()}</Button>
        <Button primary onClick={agree}>
          {question.yes}
        </Button>
      </div>
    </div>
  );
}

/** What to draw, and `ask`, which acts at once if there is no `text` to ask. */
export function useSure() {
  const [question, setQuestion] = useState<Question | null>(null);
  const ask = (text: string | false | undefined, yes: string, act: () => unknown) =>
    text ? setQuestion({ text, yes, act }) : act();
  return [question && <Sure question={question} close={() => setQuestion(null)} />, ask] as const;
}
