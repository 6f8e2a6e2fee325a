import type { Face } from "../../shared/art";

export interface State {
  key: string;
  title: string;
  prediction: boolean;
  kind: "chance" | "number" | "choice" | "text";
  prompt: string;
  choices: string[];
  unit: string;
  /** How many characters of writing can be stored. */
  room: number;
  dice: { name: string; faces: Face[] }[];
  status: "open" | "locked" | "right" | "wrong" | "shown" | "written";
  typed: string;
  feedback: string;
  mayGiveUp: boolean;
}
