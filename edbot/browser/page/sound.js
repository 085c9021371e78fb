/** The projector's sounds, made on the spot, so that there is nothing to load. */

/** @type {Record<string, [number, number, number][]>} Notes, as hertz, start and length. */
const TUNES = {
  join: [
    [587, 0, 0.12],
    [880, 0.07, 0.2],
  ],
  flip: [
    [392, 0, 0.08],
    [784, 0.05, 0.3],
  ],
  answer: [[1175, 0, 0.05]],
  take: [
    [659, 0, 0.12],
    [988, 0.08, 0.12],
    [1319, 0.16, 0.35],
  ],
  podium: [
    [523, 0, 0.2],
    [659, 0.15, 0.2],
    [784, 0.3, 0.2],
    [1047, 0.45, 0.3],
    [784, 0.7, 0.15],
    [1047, 0.85, 1],
    [659, 0.85, 1],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers keep a page silent until it is touched, so call this from a touch. */
export function wakeSound() {
  audio ??= new AudioContext();
  void audio.resume();
}

/** @param {"join" | "flip" | "answer" | "take" | "podium"} tune */
export function play(tune) {
  if (audio?.state !== "running") return;
  for (const [hertz, after, length] of TUNES[tune]) {
    const [tone, volume, start] = [
      audio.createOscillator(),
      audio.createGain(),
      audio.currentTime + after,
    ];
    tone.type = "triangle";
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
