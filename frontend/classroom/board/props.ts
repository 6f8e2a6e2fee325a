import type { Props } from "../../hosts/mount";
import type { Requests, State } from "./types";

export type BoardProps = Props<State, Requests>;
