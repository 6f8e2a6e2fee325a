// Saving the class as one file.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { download } from "../../shared/download";
import { line } from "../class/line";
import { HeldCopy } from "./copy";
import { sendFile } from "./open-file";
import type { TeacherLink } from "./projector";
import type { Copy } from "./types";

const held = new HeldCopy();

/** Keeps the copy current, warns before unsaved work is left, and downloads it at the end. */
export function useCopy(link: TeacherLink, ended: boolean) {
  const copy = line.states.copy as Copy;
  const [restored, setRestored] = useState("");
  const [saved, setSaved] = useState("");
  const [, setTaken] = useState<Copy>();
  // A class that has started again may have lost what a full disk could not hold.
  const restarted = !!held.run && held.run !== copy.run && restored !== copy.run;
  useLayoutEffect(() => {
    if (!restarted) return;
    held
      .file()
      .then((file) => sendFile(file, (where, part) => link.send("open-file", where, part)))
      .then(() => setRestored(copy.run));
  }, [restarted, copy.run]);
  useLayoutEffect(() => {
    if (restarted) return;
    const versions = held.take(copy);
    setTaken(copy);
    if (Object.keys(versions).length && !ended) link.sendAutomatic("have", { versions });
  }, [copy, restarted]);

  const unsaved = copy.unsaved && saved !== `${held.run} ${held.changes}`;
  useEffect(() => {
    const warn = (event: Event) => event.preventDefault();
    if (unsaved) addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [unsaved]);

  async function save() {
    const { name, run, changes } = held;
    if (!name) return link.complain("The class is still arriving. Try again in a moment.");
    download(name, await held.file());
    setSaved(`${run} ${changes}`);
    if (line.connected && !ended) link.sendAutomatic("saved", { changes });
  }
  const wasEnded = useRef(ended);
  useEffect(() => {
    if (ended && !wasEnded.current) save();
    wasEnded.current = ended;
  }, [ended]);
  return { save, unsaved, name: held.name };
}
