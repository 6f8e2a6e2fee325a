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
import { words } from "./words";

type Request = ReturnType<typeof useRequest>["request"];
type Ask = ReturnType<typeof useSure>[1];

const REACH = {
  computer: words.reachComputer,
  network: words.reachNetwork,
  public: words.reachPublic,
};
const PRESENCE: Record<Presence, () => string> = {
  here: words.here,
  away: words.away,
  covered: words.covered,
  kept: words.kept,
  bot: words.bot,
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
      <img src={door.qr} alt={words.theLinkAs()} data-local={door.reach === "computer"} />
      <div>
        <p class="cw-address">
          <a href={door.link} target="_blank" rel="noreferrer" translate={false}>
            {door.link}
          </a>
          <button type="button" class="cw-button" onClick={copy}>
            {copied === door.link ? words.copied() : words.copyLink()}
          </button>
        </p>
        <p>
          {door.reach === "computer" && servedFromElsewhere()
            ? words.thisTableRuns()
            : REACH[door.reach]()}
        </p>
        {door.reach === "computer" && (
          <Button primary onClick={() => request("network")}>
            {words.letInThis()}
          </Button>
        )}
      </div>
    </div>
  );
}

function Troubles({ door }: { door: Door }) {
  return (
    <details class="cw-troubles">
      <summary>{words.ifAFriend()}</summary>
      {door.reach === "public" ? (
        <ul>
          <li>{words.sendTheWhole()}</li>
          <li>{words.someSchoolAnd()}</li>
          <li>{words.ifBinderHas()}</li>
        </ul>
      ) : (
        <ul>
          {door.reach === "computer" && <li>{words.pressLetIn()}</li>}
          <li>{words.bothOfYou()}</li>
          <li>{words.ifThisComputers()}</li>
          <li>{words.guestAndSchool()}</li>
          {door.others.map((link) => (
            <li key={link}>
              <span>{`${words.otherAddress()} `}</span>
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
    <ul class="cw-guests" aria-label={words.whoIsAt()}>
      {players.map((player, seat) => {
        const presence = room.seats[seat] ?? "bot";
        const own = seat === room.seat;
        const acts = (text: string, act: () => unknown) => (
          <Button label={`${text}: ${player.name}`} onClick={act}>
            {text}
          </Button>
        );
        const remove = () =>
          ask(words.losesSeat(player), words.yesRemove(), () => request("remove", { seat }));
        return (
          <li key={seat} data-presence={presence}>
            <Avatar seat={seat} player={player} />
            <b translate={false}>{player.name}</b>
            <span>{own && presence === "here" ? words.you() : PRESENCE[presence]()}</span>
            {!own &&
              presence !== "bot" &&
              presence !== "covered" &&
              acts(words.letABot(), () => request("cover", { seat }))}
            {!own && presence !== "bot" && presence !== "kept" && acts(words.remove(), remove)}
            {own && <Button onClick={() => request("stand")}>{words.beTheBig()}</Button>}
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
      guests && words.yourFriendsLose(),
      words.yesCloseIt(),
      async () => (await request("close-room")).ok && onDone(),
    );
  const actions = room && (
    <>
      <Switch on={room.locked} onChange={(locked) => request("lock", { locked })}>
        {words.lockTheTable()}
      </Switch>
      <Button onClick={close}>{words.closeTheRoom()}</Button>
    </>
  );
  return (
    <Sheet title={words.inviteFriends()} actions={actions} error={error} onClose={onDone}>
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
        <p role="status">{error ? words.noRoomWas() : words.openingARoom()}</p>
      )}
      {sure}
    </Sheet>
  );
}
