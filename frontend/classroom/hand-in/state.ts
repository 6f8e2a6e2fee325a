export interface State {
  classCode: string;
  seat: number | null;
  code: string | null;
  rolls: number;
  milks: number;
  games: number;
  answers: number;
  otherRolls: number;
  trouble: string;
  /** The live class that the work is sent to. */
  live: { link: string | null; secret: string } | null;
  limits: { seat: number; classCode: number };
}
