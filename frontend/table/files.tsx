import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../shared/download";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import { Sheet, useRequest } from "./sheet";
import { useSure } from "./sure";
import { words } from "./words";

const MAX_UPLOAD_MB = 8; // Jupyter closes the connection on a message over 10 MB

export function Files({ conductor, onDone }: { conductor: Conductor; onDone(): void }) {
  const { link } = conductor;
  const [saved, setSaved] = useState<string[]>([]);
  const [news, setNews] = useState({ name: "", text: "" });
  const { error, setError, request } = useRequest(conductor);
  const [sure, ask] = useSure();
  const mostMb = (link.host.mostFileBytes ?? MAX_UPLOAD_MB * 1e6) / 1e6;
  const chooser = useRef<HTMLInputElement>(null);
  useEffect(() => {
    link.sendAutomatic("saved-games").then(({ reply }) => setSaved(reply ?? []));
  }, [link, news]);

  const save = async () => {
    const { reply } = await request("save");
    if (!reply) return;
    if (reply.text) download(reply.name, reply.text, "application/json");
    if (reply.warning) return setError(reply.warning);
    setNews({
      name: reply.name,
      text: reply.text ? words.theGameIs() : words.theGameIsSaved(),
    });
  };
  const downloadRolls = async () => {
    const { reply } = await request("rolls");
    if (reply) download("cookies-rolls.csv", reply, "text/csv");
  };
  const open = (name: string, buffers: ArrayBuffer[] = []) =>
    ask(
      conductor.state.score.inPlay && words.thisReplacesThe(),
      words.openItAnyway(),
      async () => (await request("open", { game: conductor.game, name }, buffers)).ok && onDone(),
    );
  const upload = async (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > mostMb * 1e6) {
      setError(words.tooLarge({ name: file.name, most: mostMb }));
    } else if (!file.size) {
      setError(words.empty({ name: file.name }));
    } else {
      await open(file.name, [await file.arrayBuffer()]);
    }
    input.value = "";
  };

  const actions = (
    <>
      <Button primary onClick={save}>
        {words.saveThisGame()}
      </Button>
      <Button onClick={downloadRolls}>{words.downloadItsRolls()}</Button>
      <Button onClick={() => chooser.current?.click()}>{words.openAFile()}</Button>
      <input
        type="file"
        hidden
        accept=".json,application/json"
        ref={chooser}
        onChange={(event) => upload(event.currentTarget)}
      />
      <p role="status">
        <b translate={false}>{!error && news.name}</b>
        <span>{!error && news.text}</span>
      </p>
    </>
  );
  return (
    <Sheet title={words.saveOrOpen()} actions={actions} error={error} onClose={onDone}>
      <h4>{saved.length ? words.openAGame() : words.noGamesAre()}</h4>
      <div class="cw-row" translate={false}>
        {saved.map((name) => (
          <Button key={name} label={words.open({ name })} onClick={() => open(name)}>
            {name}
          </Button>
        ))}
      </div>
      {sure}
    </Sheet>
  );
}
