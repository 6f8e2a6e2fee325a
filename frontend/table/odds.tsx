import { percent } from "../shared/format";
import { inCharge } from "./company";
import type { Conductor } from "./conductor";
import { Button } from "./controls";
import type { Chance, MilkRolls, Odds } from "./state";
import { words } from "./words";

/** The running share of milk. The exact chance joins it only from the odds panel. */
export function MilkMeter({ count, exact }: { count: MilkRolls; exact?: number }) {
  const { milks, rolls } = count;
  return (
    <section class="cw-milk" aria-label={words.milkSoFar()}>
      <p>
        {rolls
          ? words.milkIn(rolls, { milks, share: percent(milks / rolls) })
          : words.milkSoFarNo()}
      </p>
      <div class="cw-meter" aria-hidden="true">
        <span style={{ width: `${rolls ? (100 * milks) / rolls : 0}%` }} />
        {exact !== undefined && <i style={{ left: `${100 * exact}%` }} />}
      </div>
      {count.others > 0 && <small class="cw-muted">{words.notCounted(count.others)}</small>}
    </section>
  );
}

function Figure({ chance }: { chance: Chance }) {
  return (
    <div>
      <h4>{chance.what}</h4>
      <p class="cw-figure">{chance.chance ?? words.whatDoYou()}</p>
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
    <section class="cw-odds" aria-label={words.odds()} tabIndex={0}>
      {draw && <Figure chance={draw} />}
      <p>{milk?.expected ?? words.whatShareOf()}</p>
      {roll && <Figure chance={roll} />}
      {inCharge(conductor.state) && !odds.held && (
        <Button onClick={() => conductor.change({ hide_odds: !hidden })}>
          {hidden ? words.revealTheAnswers() : words.coverTheAnswers()}
        </Button>
      )}
    </section>
  );
}
