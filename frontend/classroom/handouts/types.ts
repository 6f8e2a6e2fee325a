// Written from Python's types by scripts/write_types.py.

export interface State {
}

export interface Printable {
  title: string;
  html: string;
}

export interface Requests {
  "make": { body: { language?: string }; reply: Printable[] };
}
