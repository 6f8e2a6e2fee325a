// The host's screen for a room: the way in, and who is at the table.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Conductor } from "./conductor";
import { Button, Switch } from "./controls";
import { servedFromElsewhere } from "./host-line";
import { Avatar } from "./seat";
import { Sheet, useRequest } from "./sheet";
import { SitDown } from "./sit-down";
import type { Door, Player, Presence, Room } from "./state";
import { useSure } from "./sure";

type Request = ReturnType<typeof useRequest>["request"];
type Ask = ReturnType<typeof useSure>[1];

const REACH = {
  computer: "So far only this computer can open the link, in another window.",
  network:
    "Anyone on this Wi-Fi or network who has the link can join. It is plain http, so use a " +
    "network that you trust.",
  public: "Anyone who has the link can join, from anywhere.",
};
const PRESENCE: Record<Presence, string> = {
  here: "Here",
  away: "Away",
  covered: "A bot is playing for them",
  kept: "Kept for a friend",
  bot: "Bot",
};

function WayIn({ door, request }: { door: Door; request: Request }) {
  const [copied, setCopied] = useState("");
  const copy = ({ currentTarget }: MouseEvent) => {
    const link = (currentTarget as Element).parentElement?.querySelector("a") as Element;
    getSelection()?.selectAllChildren(link);
    navigator.clipboard?.writeText(door.link).then(
      () => setCopied(door.link),
      () => {}, // the link stays selected, to be copied by hand
    );
  };
  return (
    <div class="cw-way-in">
      <img src={door.qr} alt="The link as a QR code" data-local={door.reach === "computer"} />
      <div>
        <p class="cw-address">
          <a href={door.link} target="_blank" rel="noreferrer" translate={false}>
            {door.link}
          </a>
          <button type="button" class="cw-button" onClick={copy}>
            {copied === door.link ? "Copied" : "Copy link"}
          </button>
        </p>
        <p>
          {door.reach === "computer" && servedFromElsewhere()
            ? "This table runs on another computer, and so far only that one can open the link."
            : REACH[door.reach]}
        </p>
        {door.reach === "computer" && (
          <Button primary onClick={() => request("network")}>
            Let in this network
          </Button>
        )}
      </div>
    </div>
  );
}

function Troubles({ door }: { door: Door }) {
  return (
    <details class="cw-troubles">
      <summary>If a friend cannot connect</summary>
      {door.reach === "public" ? (
        <ul>
          <li>Send the whole link. Your notebook's own address is not it, and is private.</li>
          <li>Some school and office networks block live pages. Try mobile data.</li>
          <li>If Binder has stopped your notebook, run it and press Carry on.</li>
        </ul>
      ) : (
        <ul>
          {door.reach === "computer" && <li>Press “Let in this network”.</li>}
          <li>Both of you must be on the same Wi-Fi, with mobile data and any VPN off.</li>
          <li>If this computer's firewall asks, allow Python to accept connections.</li>
          <li>
            Guest and school Wi-Fi often keep devices apart. Use a phone's hotspot, or Binder.
          </li>
          {door.others.map((link) => (
            <li key={link}>
              <span>Try this computer's other address: </span>
              <code translate={false}>{link}</code>
            </li>
          ))}
        </ul>
      )}
    </details>
  );
}

function Guests(props: { players: Player[]; room: Room; request: Request; ask: Ask }) {
  const { players, room, request, ask } = props;
  return (
    <ul class="cw-guests" aria-label="Who is at the table">
      {players.map((player, seat) => {
        const presence = room.seats[seat] ?? "bot";
        const own = seat === room.seat;
        const acts = (text: string, act: () => unknown) => (
          <Button label={`${text}: ${player.name}`} onClick={act}>
            {text}
          </Button>
        );
        const remove = () =>
          ask(`${player.name} loses this seat to a bot, and cannot come back.`, "Yes, remove", () =>
            request("remove", { seat }),
          );
        return (
          <li key={seat} data-presence={presence}>
            <Avatar seat={seat} player={player} />
            <b translate={false}>{player.name}</b>
            <span>{own && presence === "here" ? "You" : PRESENCE[presence]}</span>
            {!own &&
              presence !== "bot" &&
              presence !== "covered" &&
              acts("Let a bot play", () => request("cover", { seat }))}
            {!own && presence !== "bot" && presence !== "kept" && acts("Remove", remove)}
            {own && <Button onClick={() => request("stand")}>Be the big screen</Button>}
          </li>
        );
      })}
    </ul>
  );
}

export function Invite({ conductor, onDone }: { conductor: Conductor; onDone(): void }) {
  const { room, setUp } = conductor.state;
  const { error, request } = useRequest(conductor);
  useLayoutEffect(() => {
    if (!room) request("invite");
  }, []);
  const [sure, ask] = useSure();
  const guests = room?.seats.some((at, seat) => seat !== room.seat && !/bot|kept/.test(at));
  const close = () =>
    ask(
      guests && "Your friends lose their seats, and the link stops working.",
      "Yes, close it",
      async () => (await request("close-room")).ok && onDone(),
    );
  const actions = room && (
    <>
      <Switch on={room.locked} onChange={(locked) => request("lock", { locked })}>
        Lock the table
      </Switch>
      <Button onClick={close}>Close the room</Button>
    </>
  );
  return (
    <Sheet title="Invite friends" actions={actions} error={error} onClose={onDone}>
      {room?.door ? (
        <div class="cw-columns">
          <div>
            <WayIn door={room.door} request={request} />
            <Troubles door={room.door} />
          </div>
          <div>
            <Guests players={setUp.seats} room={room} request={request} ask={ask} />
            <SitDown conductor={conductor} renaming={room.seat !== null} />
          </div>
        </div>
      ) : (
        <p role="status">{error ? "No room was opened." : "Opening a room…"}</p>
      )}
      {sure}
    </Sheet>
  );
}
