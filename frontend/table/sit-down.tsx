// What someone without a seat of their own is offered, at a table in a room.
import { useState } from "preact/hooks";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import { useRequest } from "./sheet";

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
        <span>{renaming ? "Your name" : "Your name, if you like"}</span>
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
        {renaming ? "Change my name" : "Sit down"}
      </button>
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
        <p>A bot is playing for you.</p>
        <Button primary onClick={() => conductor.link.send("sit")}>
          Take my seat back
        </Button>
      </div>
    );
  }
  if (room.coming) return <p class="cw-sit">You will be dealt in when the next game starts.</p>;
  return room.seat === null && !room.isHost && room.maySit ? (
    <SitDown conductor={conductor} />
  ) : null;
}
