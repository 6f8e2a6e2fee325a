// Written from Python's types by scripts/write_types.py.

export interface Sending {
  link: string | null;
  secret: string;
}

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
  mayGoBack: boolean;
  live: Sending | null;
  mostSeats: number;
  longestClassCode: number;
}

export interface Requests {
  "sit": { body: { classCode: string; seat: string }; reply: null };
  "restore": { body: { text: string }; reply: string };
  "live": { body: { text: string | null }; reply: null };
  "fresh": { body: Record<string, never>; reply: null };
  "go-back": { body: Record<string, never>; reply: null };
  "refresh": { body: Record<string, never>; reply: null };
}
