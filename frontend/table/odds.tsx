import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { Chance, Odds } from "./state";

function Figure({ title, chance }: { title: string; chance: Chance }) {
  return (
    <div>
      <h4>
        {title} {chance.what}
      </h4>
      <p class="cw-figure">{chance.chance ?? "What do you predict?"}</p>
      <p class="cw-muted">{chance.why}</p>
    </div>
  );
}

export function OddsPanel({ conductor, odds }: { conductor: Conductor; odds: Odds }) {
  const { milk, roll, draw } = odds;
  const hidden = conductor.state.settings.hide_odds;
  return (
    <section class="cw-odds" aria-label="Odds">
      {draw && <Figure title="Chance that this draw helps" chance={draw} />}
      {roll && <Figure title="Chance of rolling" chance={roll} />}
      <div>
        <h4>Milk at this table</h4>
        <p class="cw-figure">{milk.seen}</p>
        <div class="cw-meter" aria-hidden="true">
          <span style={{ width: `${100 * (milk.share ?? 0)}%` }} />
          {milk.chance !== null && <i style={{ left: `${100 * milk.chance}%` }} />}
        </div>
        <p class="cw-muted">{milk.expected ?? "What share do you predict?"}</p>
      </div>
      <Button onClick={() => conductor.change({ hide_odds: !hidden })}>
        {hidden ? "Reveal the answers" : "Cover the answers"}
      </Button>
    </section>
  );
}
