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
  limits: { seat: number; classCode: number };
}
