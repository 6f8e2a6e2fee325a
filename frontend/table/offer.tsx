// A match from before a restart, and what the host has changed.
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import { nameOf } from "./names";
import type { Offer } from "./state";
import { words } from "./words";

export function CarryOn({ conductor, offer }: { conductor: Conductor; offer: Offer }) {
  const answer = (wanted: boolean) => conductor.link.send("carry-on", { wanted });
  return (
    <section class="cw-offer" aria-label={words.anEarlierMatch()}>
      <h3>{words.stopped(offer)}</h3>
      <ul class="cw-row">
        {offer.names.map((name, seat) => (
          <li key={name}>
            <span translate={false}>{nameOf(name)}</span> <b>{offer.wins[seat]}</b>
          </li>
        ))}
      </ul>
      {offer.room && <p>{words.itsRoomComes()}</p>}
      <div class="cw-row">
        <Button primary onClick={() => answer(true)}>
          {words.carryOn()}
        </Button>
        <Button onClick={() => answer(false)}>{words.dropItAnd()}</Button>
      </div>
    </section>
  );
}

export function News({ conductor: { state, link } }: { conductor: Conductor }) {
  const { news, remark, trouble, room } = state;
  return (
    <>
      {[remark, trouble].filter(Boolean).map((text) => (
        <p key={text} class="cw-notice">
          {text}
        </p>
      ))}
      {news.length > 0 && (
        <div class="cw-sit" role="status">
          <p>{news.join(" ")}</p>
          <Button onClick={() => link.send("read-news")}>{words.ok()}</Button>
        </div>
      )}
      {room?.claims?.map(({ id, name }) => (
        <div key={id} class="cw-sit" role="status">
          <p>{words.claim({ name })}</p>
          <Button primary onClick={() => link.send("hand-back", { claim: id, given: true })}>
            {words.giveThemThe()}
          </Button>
          <Button onClick={() => link.send("hand-back", { claim: id, given: false })}>
            {words.no()}
          </Button>
        </div>
      ))}
    </>
  );
}
