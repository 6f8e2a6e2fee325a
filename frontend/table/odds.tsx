import { counted, percent } from "../shared/format";
import { inCharge } from "./company";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { Chance, MilkRolls, Odds } from "./state";

/** The running share of milk. The exact chance joins it only from the odds panel. */
export function MilkMeter({ count, exact }: { count: MilkRolls; exact?: number }) {
  const { milks, rolls } = count;
  return (
    <section class="cw-milk" aria-label="Milk so far">
      <p>
        {rolls
          ? `Milk in ${milks} of ${counted(rolls, "roll")} (${percent(milks / rolls)})`
          : "Milk so far: no rolls yet"}
      </p>
      <div class="cw-meter" aria-hidden="true">
        <span style={{ width: `${rolls ? (100 * milks) / rolls : 0}%` }} />
        {exact !== undefined && <i style={{ left: `${100 * exact}%` }} />}
      </div>
      {count.others > 0 && (
        <small class="cw-muted">{`Not counted: ${counted(count.others, "roll")} of another die.`}</small>
      )}
    </section>
  );
}

function Figure({ chance }: { chance: Chance }) {
  return (
    <div>
      <h4>{chance.what}</h4>
      <p class="cw-figure">{chance.chance ?? "What do you predict?"}</p>
      {chance.working.map((step) => (
        <p key={step}>{step}</p>
      ))}
      <p class="cw-muted">{chance.why}</p>
    </div>
  );
}

export function OddsPanel({ conductor, odds }: { conductor: Conductor; odds: Odds }) {
  const { milk, roll, draw } = odds;
  const hidden = conductor.state.settings.hide_odds;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="cw-odds" aria-label="Odds" tabIndex={0}>
      {draw && <Figure chance={draw} />}
      <p>{milk?.expected ?? "What share of milk do you predict?"}</p>
      {roll && <Figure chance={roll} />}
      {inCharge(conductor.state) && !odds.held && (
        <Button onClick={() => conductor.change({ hide_odds: !hidden })}>
          {hidden ? "Reveal the answers" : "Cover the answers"}
        </Button>
      )}
    </section>
  );
}
