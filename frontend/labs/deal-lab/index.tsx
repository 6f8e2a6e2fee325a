// Every hand of a deal, face up, and the count of wins so far.
import { mount, type Props } from "../../hosts/mount";
import { CardPicture } from "../../shared/art";
import { Button, Heading } from "../../shared/charts/controls";
import { words as common } from "../../shared/charts/words";
import { percent, whole } from "../../shared/format";
import type { Count, Requests, State } from "./types";
import { words } from "./words";
import "./deal-lab.css";

function Tally({ whose, count }: { whose: string; count: Count }) {
  return (
    <p class="cw-deals">
      <span>{whose}</span>
      <b>{words.wins(count.wins, { deals: whole(count.deals) })}</b>
      <span>{count.deals > 0 && percent(count.wins / count.deals)}</span>
    </p>
  );
}

function DealLab({ state, link }: Props<State, Requests>) {
  const { hands, mine, everyone, predicted } = state;
  return (
    <div class="cw-lab" data-board={!mine}>
      <Heading title={words.title()} lead={words.lead()} />
      {mine && (
        <div class="cw-row">
          <Button primary off={!predicted} onClick={() => link.send("deal", { times: 1 })}>
            {words.deal()}
          </Button>
          <Button off={!predicted} onClick={() => link.send("deal", { times: 10 })}>
            {words.dealTen()}
          </Button>
          {!predicted && <span class="cw-muted">{common.predictFirst()}</span>}
        </div>
      )}
      <div class="cw-dealt">
        {hands.map(({ cards, note, wins }, seat) => (
          <figure key={seat} data-wins={wins} data-milk={!!note}>
            <figcaption>
              <b>{words.hand({ number: seat + 1 })}</b> {note}
            </figcaption>
            {cards.map((card, place) => (
              <CardPicture key={place} card={card} />
            ))}
          </figure>
        ))}
      </div>
      <div class="cw-row" role="status">
        {mine && <Tally whose={words.yours()} count={mine} />}
        {everyone && <Tally whose={words.everyones()} count={everyone} />}
      </div>
    </div>
  );
}

export default mount("deal-lab", DealLab);
