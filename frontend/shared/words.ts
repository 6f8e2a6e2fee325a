import { sentence } from "./sentences";

export const words = {
  under: sentence("under {share}"),
  over: sentence("over {share}"),
  and: sentence("{first} and {last}"),
};

export const NAMES: Record<string, () => string> = {
  milk: sentence("milk"),
  wild: sentence("wild"),
  chocolate_chip: sentence("chocolate chip"),
  sandwich: sentence("sandwich"),
  gingerbread: sentence("gingerbread"),
  fortune: sentence("fortune"),
  iced_sugar: sentence("iced sugar"),
  macadamia: sentence("macadamia"),
  fudge_swirl: sentence("fudge swirl"),
  jam: sentence("jam"),
  half_eaten: sentence("half-eaten"),
  swap: sentence("swap"),
  pass_left: sentence("pass left"),
  pass_right: sentence("pass right"),
  toss: sentence("toss"),
  all: sentence("all"),
};
