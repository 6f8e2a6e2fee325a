// Sends the work to a live class as it grows, over a line of the page's own.
import { useEffect, useReducer, useRef, useState } from "preact/hooks";
import { Link } from "../../hosts/link";
import { overModel } from "../../hosts/model";
import type { Props } from "../../hosts/mount";
import { newToken, RoomLine } from "../../hosts/room";
import { language } from "../../shared/sentences";
import type { Requests, State } from "./types";
import { words } from "./words";

interface Post {
  title: string;
  standing: "in" | "out" | "asking" | "refused";
  ended: boolean;
}

const GATHER_MS = 200;
const PATIENCE_MS = 4000;
const orByCode = (trouble: string) => `${trouble} ${words.useCode()}`;

/** None where the browser refuses: a secure page may not open a line to a plain-http address. */
function connect(address: string) {
  try {
    const line = new RoomLine(`${address}post/`, { token: newToken() }, language());
    return { line, link: new Link(overModel<Post | undefined>(line.model("post"))) };
  } catch {
    return null;
  }
}

function Sending({
  address,
  secret,
  code,
  seat,
}: Record<"address" | "secret" | "code" | "seat", string>) {
  const [way] = useState(() => connect(address));
  const [, draw] = useReducer<number, void>((count) => count + 1, 0);
  const [welcomes, welcomed] = useReducer<number, void>((count) => count + 1, 0);
  const [sent, setSent] = useState("");
  const [late, setLate] = useState(false);
  useEffect(() => {
    if (!way) return;
    const timer = setTimeout(() => setLate(true), PATIENCE_MS);
    const { line, link } = way;
    const stops = [line.on("change", () => draw()), line.on("welcome", () => welcomed())];
    stops.push(link.subscribe(draw));
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
      line.close("It was stopped.");
    };
  }, [way]);
  const post = way?.link.state;
  const connected = !!way?.line.connected;
  const seated = post?.standing === "in";
  useEffect(() => {
    if (!way || !connected) return;
    const timer = setTimeout(async () => {
      const { reply } = await way.link.send("hand-in", { code, secret });
      setSent(reply ? code : "");
    }, GATHER_MS);
    return () => clearTimeout(timer);
  }, [way, connected, welcomes, code, secret, seated]);

  function trouble(): string | null {
    if (!way) return orByCode(words.insecure());
    if (post?.ended) return words.thatClassHas();
    const refusal = way.line.closed ?? way.link.error;
    if (refusal) return orByCode(refusal);
    if (!connected && late) {
      return orByCode(words.unreachable());
    }
    if (post?.standing === "refused") return words.refused({ seat });
    if (post?.standing !== "asking") return null;
    return words.inUse({ seat });
  }
  const wrong = trouble();
  const done = connected && sent === code;
  return (
    <span role="status" class={wrong ? "cw-notice" : done ? "cw-news" : "cw-muted"}>
      {wrong ?? (done ? words.yourTeacherHas() : words.sending())}
    </span>
  );
}

export function Live({ state, link }: Props<State, Requests>) {
  const field = useRef<HTMLInputElement>(null);
  const { live, code } = state;
  if (live?.link && code) {
    return (
      <div class="cw-row cw-live">
        <Sending
          key={live.link}
          address={live.link}
          secret={live.secret}
          code={code}
          seat={`${state.seat}`}
        />
        <button
          type="button"
          class="cw-button cw-quiet"
          onClick={() => link.send("live", { text: null })}
        >
          {words.stopSending()}
        </button>
      </div>
    );
  }
  return (
    <form
      class="cw-row cw-live"
      onSubmit={(event) => {
        event.preventDefault();
        link.send("live", { text: field.current?.value ?? "" });
      }}
    >
      <label>
        <span>{words.inALive()}</span>
        <input
          class="cw-field"
          ref={field}
          autocomplete="off"
          spellcheck={false}
          required
          onPaste={() => setTimeout(() => field.current?.form?.requestSubmit())}
        />
      </label>
      <button type="submit" class="cw-button">
        {words.sendMyWork()}
      </button>
    </form>
  );
}
