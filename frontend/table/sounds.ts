// The table's sounds, built from oscillators and noise.
import type { Cue } from "./cues";

const VOLUME = 0.35;
const SAME_CUE_S = 0.06; // at the instant pace, a whole turn arrives at once

/** Makes the parts of one sound. Times are seconds from now, and pitches are in hertz. */
class Voice {
  constructor(private readonly audio: BaseAudioContext) {}

  tone(at: number, length: number, level: number, pitch: number, to = pitch): void {
    const tone = new OscillatorNode(this.audio, { type: "triangle" });
    const start = this.audio.currentTime + at;
    tone.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + length);
    this.strike(tone, tone, start, length, level);
  }

  noise(at: number, length: number, level: number, pitch: number, Q: number): void {
    const { audio } = this;
    const buffer = audio.createBuffer(1, Math.ceil(length * audio.sampleRate), audio.sampleRate);
    const samples = buffer.getChannelData(0);
    samples.set(samples.map(() => 2 * Math.random() - 1));
    const hiss = new AudioBufferSourceNode(audio, { buffer });
    const band = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch, Q });
    this.strike(hiss, hiss.connect(band), audio.currentTime + at, length, level);
  }

  private strike(
    source: AudioScheduledSourceNode,
    output: AudioNode,
    start: number,
    length: number,
    level: number,
  ): void {
    const fade = new GainNode(this.audio, { gain: 0 });
    fade.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(level * VOLUME, start + 0.005)
      .exponentialRampToValueAtTime(0.001, start + length);
    output.connect(fade).connect(this.audio.destination);
    source.start(start);
    source.stop(start + length);
  }
}

const SOUNDS: Record<Cue, (voice: Voice) => void> = {
  // Bounces that come closer together as they die away.
  dice(voice) {
    [0, 0.05, 0.17, 0.21, 0.31, 0.35, 0.42, 0.46, 0.5].forEach((at, bounce) => {
      voice.noise(at, 0.05, 2.4 - 0.2 * bounce, 1500 + 1200 * Math.random(), 4);
      voice.tone(at, 0.05, 0.4 - 0.03 * bounce, 260, 170);
    });
  },
  cards(voice) {
    for (const at of [0, 0.07, 0.15]) voice.noise(at, 0.14, 0.7, 3200 - 6000 * at, 0.8);
  },
  count: (voice) => voice.tone(0, 0.22, 0.8, 523),
  go: (voice) => voice.tone(0, 0.5, 0.9, 1047),
  grab(voice) {
    voice.noise(0, 0.06, 1.2, 1400, 0.9);
    voice.tone(0, 0.09, 0.7, 220, 110);
  },
  // Three glugs, each higher as the glass fills.
  milk(voice) {
    for (const glug of [0, 1, 2])
      voice.tone(0.11 * glug, 0.16, 0.8, 260 + 70 * glug, 620 + 170 * glug);
  },
  win(voice) {
    [392, 523, 659, 784].forEach((pitch, note) => {
      voice.tone(0.11 * note, 0.25, 0.7, pitch);
    });
    for (const pitch of [523, 659, 784, 1047]) voice.tone(0.5, 1.3, 0.45, pitch);
  },
};

/**
 * Plays the cues while the switch is on. The switch is kept in the browser's storage, so every
 * table follows it. Lessons keep a choice of their own, which starts off.
 */
export class Speaker {
  private audio: AudioContext | undefined;
  private readonly lastPlayed = new Map<Cue, number>();
  private readonly key: string;
  private unstored: boolean;

  constructor(lesson: boolean) {
    this.key = lesson ? "cookies-widget:sound-in-lessons" : "cookies-widget:sound";
    this.unstored = !lesson;
  }

  get on(): boolean {
    try {
      return (localStorage.getItem(this.key) ?? String(this.unstored)) === "true";
    } catch {
      return this.unstored; // a sandboxed frame has no storage
    }
  }

  switch(on: boolean): void {
    this.unstored = on;
    try {
      localStorage.setItem(this.key, String(on));
    } catch {}
    if (on) this.wake();
    else this.close();
    this.play("grab");
  }

  /** Call on every click: a browser lets sound start only then. */
  wake(): void {
    if (!this.on) return;
    this.audio ??= new AudioContext();
    if (this.audio.state !== "running") this.audio.resume().catch(() => {});
  }

  play(cue: Cue): void {
    const { audio } = this;
    if (!audio || !this.on) return;
    if (audio.currentTime < (this.lastPlayed.get(cue) ?? -1) + SAME_CUE_S) return;
    this.lastPlayed.set(cue, audio.currentTime);
    SOUNDS[cue](new Voice(audio));
  }

  close(): void {
    this.audio?.close();
    this.audio = undefined;
    this.lastPlayed.clear();
  }
}
