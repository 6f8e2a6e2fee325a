import { CardPicture, DiePicture, type Face } from "../shared/art";
import { counted } from "../shared/format";
import { Sheet } from "./sheet";
import type { SetUp } from "./state";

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
    <Sheet title="How to play" onClose={onDone}>
      <div class="cw-help cw-columns">
        <div>
          <div class="cw-row" role="img" aria-label={`${need} cookies of one flavor, and the milk`}>
            {Array.from({ length: need }, (_, place) => (
              <CardPicture key={place} card={place === 4 ? "wild" : flavor} alt="" />
            ))}
            <b>+</b>
            <CardPicture card="milk" alt="" />
          </div>
          <p>
            <b>{`To win, hold ${counted(need, "cookie")} of one flavor and the milk at the end of a turn.`}</b>
          </p>
          <p>
            A wild counts as any flavor. A half-eaten cookie is worth nothing. There is only one
            milk. The winner shouts “Snickerdoodle!”
          </p>
          <p class="cw-muted">
            Tab and the arrow keys move, and Enter or Space picks. At a table with “Timed toss” off
            there is no clock, and luck picks who grabs next.
          </p>
        </div>
        <div>
          <p>
            Take turns to roll both dice. One says what to do, and the other with how many cards.
          </p>
          <ul>
            <Line faces={["swap"]}>
              {`The roller picks a player and gives them cards, and ${
                blind ? "draws as many from them without looking" : "gets as many of their choosing"
              }.`}
            </Line>
            <Line faces={["pass_left", "pass_right"]}>Everyone passes cards to that neighbor.</Line>
            <Line faces={["toss"]}>
              Everyone throws cards into the middle. After a count of three, click or tap to grab
              until you hold seven again. Grab too many, and whoever is short takes their pick of
              your hand.
            </Line>
            <Line faces={["milk"]}>
              Only the milk is swapped, passed or tossed. Whoever loses it draws a card from its new
              owner.
            </Line>
          </ul>
        </div>
      </div>
    </Sheet>
  );
}
