// Written from Python's types by scripts/write_types.py.

export interface Open {
  title: string;
  classCode: string;
  inNotebooks: boolean;
  seats: number;
  rolls: number;
  answers: number;
  troubles: string[];
  door: Door;
}

export interface Door {
  link: string;
  others: string[];
  reach: string;
  qr: string;
}

export interface State {
  open: Open | null;
  whyNot: string;
  classCode: string;
  longest: number;
}

export interface KeptClass {
  id: string;
  code: string;
  label: string;
  seats: number;
  used: number;
  ended: boolean;
  lessons: string[];
}

export interface LessonFile {
  id: string;
  file: string;
  title: string;
}

export interface Offered {
  classes: KeptClass[];
  lessons: LessonFile[];
}

export interface File {
  name: string;
  base64: string;
}

export interface Requests {
  "choices": { body: Record<string, never>; reply: Offered };
  "start": { body: { file: string; classId: string; classCode: string }; reply: null };
  "alone": { body: { file: string }; reply: string };
  "open-file": { body: { start: number; size: number }; reply: string | null };
  "pages": { body: Record<string, never>; reply: Record<string, string> };
  "network": { body: Record<string, never>; reply: null };
  "end": { body: Record<string, never>; reply: File | null };
}
