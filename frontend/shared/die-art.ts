// The picture of each face of the two dice.
import die1 from "../../cookies_widget/_drawing/art/die-1.svg";
import die2 from "../../cookies_widget/_drawing/art/die-2.svg";
import die3 from "../../cookies_widget/_drawing/art/die-3.svg";
import dieAll from "../../cookies_widget/_drawing/art/die-all.svg";
import dieMilk from "../../cookies_widget/_drawing/art/die-milk.svg";
import diePassLeft from "../../cookies_widget/_drawing/art/die-pass_left.svg";
import diePassRight from "../../cookies_widget/_drawing/art/die-pass_right.svg";
import dieSwap from "../../cookies_widget/_drawing/art/die-swap.svg";
import dieToss from "../../cookies_widget/_drawing/art/die-toss.svg";

export const DIE_ART: Record<string, string> = {
  swap: dieSwap,
  pass_left: diePassLeft,
  pass_right: diePassRight,
  toss: dieToss,
  1: die1,
  2: die2,
  3: die3,
  all: dieAll,
  milk: dieMilk,
};
