// Written from Python's types by scripts/write_types.py.

export interface Hand {
  cards: string[];
  note: string;
  wins: boolean;
}

export interface Count {
  deals: number;
  wins: number;
}

export interface State {
  hands: Hand[];
  mine: Count | null;
  everyone: Count | null;
  predicted: boolean;
}

export interface Requests {
  "deal": { body: { times: number }; reply: null };
}
