// Cards in the air. They live in a layer of their own, which Preact leaves alone.
import { CARD_ART } from "../shared/card-art";
import { svgUri } from "../shared/svg";
import type { Card, Flight, Place } from "./state";

function find(felt: Element, place: Place, card: Card): DOMRect | undefined {
  const area = felt.querySelector(`[data-place="${place === "deck" ? "pile" : place}"]`);
  const picked = area?.querySelector(`[data-card="${card}"]`);
  return (picked ?? area)?.getBoundingClientRect();
}

export function fly(layer: HTMLElement | null, flights: Flight[], ms: number): void {
  const felt = layer?.parentElement;
  if (!layer || !felt || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const frame = layer.getBoundingClientRect();
  const spot = (box: DOMRect, fan: number, scale: number) => {
    const x = box.left + box.width / 2 - frame.left;
    const y = box.top + box.height / 2 - frame.top;
    const turned = `translate(${fan * 22 - 50}%, -50%) rotate(${fan * 6}deg)`;
    return { transform: `translate(${x}px, ${y}px) scale(${scale}) ${turned}` };
  };
  for (const { from, to, cards } of flights) {
    cards.forEach((card, place) => {
      const [start, end] = [find(felt, from, card), find(felt, to, card)];
      if (!start || !end) return;
      const picture = layer.appendChild(new Image());
      picture.src = svgUri(CARD_ART[card]);
      picture.alt = "";
      const fan = place - (cards.length - 1) / 2;
      const size = card === "back" ? 0.7 : 1;
      const delay = (place / cards.length) * ms * 0.2;
      const timing = { duration: ms * 0.8, delay, endDelay: ms * 0.2 - delay };
      const motion = picture.animate([spot(start, fan, size), spot(end, fan, size)], {
        ...timing,
        easing: "cubic-bezier(0.45, 0, 0.25, 1)",
        fill: "both",
      });
      motion.onfinish = motion.oncancel = () => picture.remove();
    });
  }
}
