// A match from before a restart, and what the host has changed.
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { Offer } from "./state";

export function CarryOn({ conductor, offer }: { conductor: Conductor; offer: Offer }) {
  const answer = (wanted: boolean) => conductor.link.send("carry-on", { wanted });
  return (
    <section class="cw-offer" aria-label="An earlier match">
      <h3>{`Your match stopped in game ${offer.game}, at turn ${offer.turn}.`}</h3>
      <ul class="cw-row">
        {offer.names.map((name, seat) => (
          <li key={name}>
            <span translate={false}>{name}</span> <b>{offer.wins[seat]}</b>
          </li>
        ))}
      </ul>
      {offer.room && <p>Its room comes back on the same link, with everyone in their seat.</p>}
      <div class="cw-row">
        <Button primary onClick={() => answer(true)}>
          Carry on
        </Button>
        <Button onClick={() => answer(false)}>Drop it and start a new match</Button>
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
          <Button onClick={() => link.send("read-news")}>OK</Button>
        </div>
      )}
      {room?.claims?.map(({ id, name }) => (
        <div key={id} class="cw-sit" role="status">
          <p>{`Someone on another device says that they are ${name}.`}</p>
          <Button primary onClick={() => link.send("hand-back", { claim: id, given: true })}>
            Give them the seat
          </Button>
          <Button onClick={() => link.send("hand-back", { claim: id, given: false })}>No</Button>
        </div>
      ))}
    </>
  );
}
