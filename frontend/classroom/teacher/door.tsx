import type { Door as DoorState } from "./types";
import { words } from "./words";
import "./door.css";

/** The students' link, and what to do when they cannot open it. */
export function Door(props: { door: DoorState; inNotebooks: boolean; toNetwork(): void }) {
  const { link, others, reach, qr } = props.door;
  return (
    <div class="cw-class-door">
      <img src={qr} alt={words.qr()} />
      <div>
        <p>{props.inNotebooks ? words.pasteLink() : words.openLink()}</p>
        <p class="cw-class-link" translate={false}>
          {link}
        </p>
        {reach === "computer" && (
          <p class="cw-notice">
            <span>So far, only this computer can open it.</span>
            <button type="button" class="cw-button cw-primary" onClick={props.toNetwork}>
              Let in this network
            </button>
          </p>
        )}
        {reach === "network" && (
          <details>
            <summary>It does not open?</summary>
            <p>
              Each device must be on the same Wi-Fi as this computer, and this computer's firewall
              must let Python in. Some school networks keep devices apart: then use Binder, or
              codes.
            </p>
            {others.length > 0 && <p>{`Other addresses to try: ${others.join(" or ")}`}</p>}
          </details>
        )}
      </div>
    </div>
  );
}
