// The picture of each card, and of a card's back.
import cardBack from "../../cookies_widget/_drawing/art/card-back.svg";
import cardChocolateChip from "../../cookies_widget/_drawing/art/card-chocolate_chip.svg";
import cardFortune from "../../cookies_widget/_drawing/art/card-fortune.svg";
import cardFudgeSwirl from "../../cookies_widget/_drawing/art/card-fudge_swirl.svg";
import cardGingerbread from "../../cookies_widget/_drawing/art/card-gingerbread.svg";
import cardHalfEaten from "../../cookies_widget/_drawing/art/card-half_eaten.svg";
import cardIcedSugar from "../../cookies_widget/_drawing/art/card-iced_sugar.svg";
import cardJam from "../../cookies_widget/_drawing/art/card-jam.svg";
import cardMacadamia from "../../cookies_widget/_drawing/art/card-macadamia.svg";
import cardMilk from "../../cookies_widget/_drawing/art/card-milk.svg";
import cardSandwich from "../../cookies_widget/_drawing/art/card-sandwich.svg";
import cardWild from "../../cookies_widget/_drawing/art/card-wild.svg";

export const CARD_ART: Record<string, string> = {
  milk: cardMilk,
  wild: cardWild,
  chocolate_chip: cardChocolateChip,
  sandwich: cardSandwich,
  gingerbread: cardGingerbread,
  fortune: cardFortune,
  iced_sugar: cardIcedSugar,
  macadamia: cardMacadamia,
  fudge_swirl: cardFudgeSwirl,
  jam: cardJam,
  half_eaten: cardHalfEaten,
  back: cardBack,
};
