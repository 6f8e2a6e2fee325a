// What someone without a seat of their own is offered, at a table in a room.
import { useState } from "preact/hooks";
import type { Conductor } from "./conductor";
import { Button, Select } from "./controls";
import { useRequest } from "./sheet";
import { words } from "./words";

/** For a friend on a new device, whose seat only the host can hand back. */
function Claim({ conductor: { state, link } }: { conductor: Conductor }) {
  const { room, setUp } = state;
  const claiming = room?.claiming ?? null;
  const people = setUp.seats.flatMap(({ name }, seat): [number, string][] =>
    room?.seats[seat] === "bot" || (room?.seats[seat] === "kept" && !state.turn)
      ? []
      : [[seat, name]],
  );
  if (!people.length) return null;
  return (
    <>
      <Select
        unseen
        label={words.askForYour()}
        value={claiming ?? ""}
        options={[["", words.iHadA()], ...people]}
        onChange={(seat) => link.send("claim", { seat: seat === "" ? null : Number(seat) })}
      />
      {claiming !== null && <p role="status">{words.theHostHas()}</p>}
    </>
  );
}

export function SitDown({ conductor, renaming }: { conductor: Conductor; renaming?: boolean }) {
  const [name, setName] = useState("");
  const { error, request } = useRequest(conductor);
  const sit = (event: Event) => {
    event.preventDefault();
    request("sit", { name });
  };
  return (
    <form class="cw-sit" onSubmit={sit}>
      <label>
        <span>{renaming ? words.yourName() : words.yourNameIf()}</span>
        <input
          class="cw-field"
          value={name}
          maxLength={20}
          autocomplete="off"
          translate={false}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </label>
      <button type="submit" class={renaming ? "cw-button" : "cw-button cw-primary"}>
        {renaming ? words.changeMyName() : words.sitDown()}
      </button>
      {!renaming && <Claim conductor={conductor} />}
      {error && (
        <p class="cw-notice cw-error" role="alert">
          {error}
        </p>
      )}
    </form>
  );
}

/** The line above the felt, for a guest who is not playing now. */
export function Bench({ conductor }: { conductor: Conductor }) {
  const { room } = conductor.state;
  if (!room || conductor.link.dead) return null;
  if (room.seat !== null && room.seats[room.seat] === "covered") {
    return (
      <div class="cw-sit">
        <p>{words.aBotIs()}</p>
        <Button primary onClick={() => conductor.link.send("sit")}>
          {words.takeMySeat()}
        </Button>
      </div>
    );
  }
  if (room.coming) return <p class="cw-sit">{words.youWillBe()}</p>;
  if (room.seat !== null || room.isHost || !room.maySit) return null;
  return <SitDown conductor={conductor} />;
}
