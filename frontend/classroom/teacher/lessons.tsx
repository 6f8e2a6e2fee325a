import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, useRefusal } from "../class/parts";
import type { TeacherLink } from "./projector";
import type { LessonChoice } from "./types";

export function ChangeLesson({ link, close }: { link: TeacherLink; close(): void }) {
  const { done, refusal } = useRefusal(link, close);
  const [lessons, setLessons] = useState<LessonChoice[]>([]);
  const [opening, setOpening] = useState("");
  useEffect(() => {
    link.sendAutomatic("lessons").then(({ reply = [] }) => setLessons(reply));
  }, [link]);
  const next = lessons.findIndex(({ current }) => current) + 1;
  async function teach(file: string) {
    setOpening(file);
    await done(link.send("teach", { file }));
    setOpening("");
  }
  return (
    <Dialog title="Move the class to a lesson" close={close}>
      <p>The link and the seats stay the same, and each lesson keeps its own work.</p>
      {refusal}
      <ul class="cw-class-lessons">
        {lessons.map(({ file, title, taught, current }, place) => (
          <li key={file}>
            <Button primary={place === next} off={current || !!opening} onClick={() => teach(file)}>
              {title}
            </Button>
            <span class="cw-muted" role="status">
              {opening === file ? "Opening…" : current ? "Now" : taught ? "Taught" : ""}
            </span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
