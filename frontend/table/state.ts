// Short names for what Python's types call text.
import type { Link } from "../hosts/link";
import type { Flight, Requests, Room, State } from "./types";

export type * from "./types";

/** A kind of card, or "back" for one that this screen may not see. */
export type Card = string;
export type Place = Flight["from"];
export type Presence = Room["seats"][number];
export type TableLink = Link<State, Requests>;
