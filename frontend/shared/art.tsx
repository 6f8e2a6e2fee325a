import { CARD_ART } from "./card-art";
import { DIE_ART } from "./die-art";
import { svgUri } from "./svg";
import { NAMES } from "./words";

export type Face = string | number;

/** A card or a die face as it is named in a sentence. */
export function label(name: Face): string {
  return NAMES[name]?.() ?? String(name);
}

/** `card` may be "back". Give `alt=""` where the text beside it already names it. */
export function CardPicture({ card, alt }: { card: string; alt?: string }) {
  return (
    <img class="cw-card" src={svgUri(CARD_ART[card])} alt={alt ?? label(card)} draggable={false} />
  );
}

export function DiePicture({ face, alt }: { face: Face; alt?: string }) {
  return (
    <img class="cw-die" src={svgUri(DIE_ART[face])} alt={alt ?? label(face)} draggable={false} />
  );
}
