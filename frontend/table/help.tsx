import { CardPicture, DiePicture, type Face } from "../shared/art";

import { Sheet } from "./sheet";
import type { SetUp } from "./state";
import { words } from "./words";

function Line({ faces, children }: { faces: Face[]; children: string }) {
  return (
    <li>
      <span>
        {faces.map((face) => (
          <DiePicture key={face} face={face} />
        ))}
      </span>
      <p>{children}</p>
    </li>
  );
}

export function Help({ setUp, onDone }: { setUp: SetUp; onDone(): void }) {
  const { set_size: need, blind_swap: blind } = setUp.rules;
  const flavor = setUp.flavors[0] ?? "jam";
  return (
    <Sheet title={words.howToPlay()} onClose={onDone}>
      <div class="cw-help cw-columns">
        <div>
          <div class="cw-row" role="img" aria-label={words.winningHand(need)}>
            {Array.from({ length: need }, (_, place) => (
              <CardPicture key={place} card={place === 4 ? "wild" : flavor} alt="" />
            ))}
            <b>+</b>
            <CardPicture card="milk" alt="" />
          </div>
          <p>
            <b>{words.toWin(need)}</b>
          </p>
          <p>{words.aWildCounts()}</p>
          <p class="cw-muted">{words.tabAndThe()}</p>
        </div>
        <div>
          <p>{words.takeTurnsTo()}</p>
          <ul>
            <Line faces={["swap"]}>{blind ? words.blindSwap() : words.openSwap()}</Line>
            <Line faces={["pass_left", "pass_right"]}>{words.everyonePassesCards()}</Line>
            <Line faces={["toss"]}>{words.everyoneThrowsCards()}</Line>
            <Line faces={["milk"]}>{words.onlyTheMilk()}</Line>
          </ul>
        </div>
      </div>
    </Sheet>
  );
}
