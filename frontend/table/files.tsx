import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../shared/download";
import type { Conductor } from "./conductor";
import { Button } from "./controls";

const MAX_UPLOAD_MB = 8; // Jupyter closes the connection on a message over 10 MB

export function Files({ conductor, onDone }: { conductor: Conductor; onDone(): void }) {
  const { link } = conductor;
  const [saved, setSaved] = useState<string[]>([]);
  const [news, setNews] = useState("");
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => {
    link.sendAutomatic<string[]>("saved-games").then(({ reply }) => setSaved(reply ?? []));
  }, [link, news]);

  const save = async () => {
    const { reply } = await link.send<{ name: string; text: string | null }>("save");
    if (!reply) return;
    if (reply.text) download(reply.name, reply.text, "application/json");
    const copy = reply.text
      ? ", and downloaded."
      : ". To keep a copy on this computer, download it from the file browser.";
    setNews(`Saved as ${reply.name} beside this notebook${copy}`);
  };
  const downloadRolls = async () => {
    const { reply } = await link.send<string>("rolls");
    if (reply) download("cookies-rolls.csv", reply, "text/csv");
  };
  const open = async (name: string, buffers: ArrayBuffer[] = []) => {
    if ((await conductor.sendAboutGame("open", { name }, buffers)).ok) onDone();
  };
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MAX_UPLOAD_MB * 1e6) {
      link.complain(
        `Cannot open ${file.name}. An upload may be ${MAX_UPLOAD_MB} MB at most. ` +
          "Put a larger game beside this notebook, and open it from the list.",
      );
    } else if (!file.size) {
      link.complain(`Cannot open ${file.name}. It is empty.`);
    } else {
      await open(file.name, [await file.arrayBuffer()]);
    }
    input.value = "";
  };

  return (
    <div class="cw-form">
      <div class="cw-row">
        <Button primary onClick={save}>
          Save this game
        </Button>
        <Button onClick={downloadRolls}>Download its rolls (CSV)</Button>
        <Button onClick={() => chooser.current?.click()}>Open a file from this computer</Button>
        <input
          type="file"
          hidden
          accept=".json,application/json"
          ref={chooser}
          onChange={(event) => upload(event.currentTarget)}
        />
      </div>
      <p role="status">{news}</p>
      <h4>Saved beside this notebook</h4>
      {!saved.length && <p class="cw-muted">No games yet.</p>}
      <div class="cw-row">
        {saved.map((name) => (
          <Button key={name} label={`Open ${name}`} onClick={() => open(name)}>
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}
