/** Hertz and seconds. The buyer looks at the shelf, so the three must differ by ear. */
const SOUNDS = { success: [1320, 0.07], warning: [660, 0.2], error: [196, 0.4] } as const;

let audio: AudioContext | undefined;
let quietAt = 0;

/** Sounds after any earlier one, so that each scan is heard. */
export function beep(kind: keyof typeof SOUNDS): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  void audio.resume();
  const [frequency, seconds] = SOUNDS[kind];
  const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
  tone.connect(new GainNode(audio, { gain: 0.25 })).connect(audio.destination);
  const start = Math.max(audio.currentTime, quietAt);
  tone.start(start);
  tone.stop(start + seconds);
  quietAt = start + seconds + 0.03;
}
