// Synthesised cues, and the GM's own audio on a loop. A browser allows sound only after a click,
// so every load of the page starts silent.
const CUE_VOLUME = 0.16;
const AMBIENCE_VOLUME = 0.6;
// For each kind of cue: a waveform, the seconds between notes, each note's length, and their pitches in Hz.
const CUE_NOTES = {
  room: ["sine", 0.18, 1.4, [196, 294]],
  ambush: ["sawtooth", 0.09, 0.35, [233, 247, 233, 247, 175]],
  villain: ["sawtooth", 0.3, 2.4, [55, 82, 78]],
  down: ["triangle", 0.35, 1.2, [220, 185, 147]],
  treasure: ["sine", 0.08, 0.7, [784, 988, 1175, 1568]],
  handout: ["sine", 0.12, 0.6, [587, 880]],
  triumph: ["triangle", 0.16, 1.3, [262, 330, 392, 523]],
};

const ambience = Object.assign(new Audio(), { loop: true, volume: AMBIENCE_VOLUME });
let context = null;
let ambienceUrl = "";

export const isSoundOn = () => context !== null;

export function setSoundOn(isOn) {
  context?.close();
  context = isOn ? new AudioContext() : null;
  playCueSound("handout");
}

export function playCueSound(kind) {
  if (!context) return;
  const [type, interval, length, pitches] = CUE_NOTES[kind];
  for (const [index, frequency] of pitches.entries()) {
    const start = context.currentTime + index * interval;
    const [oscillator, envelope] = [new OscillatorNode(context, { type, frequency }), new GainNode(context, { gain: 0 })];
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(CUE_VOLUME, start + 0.02).exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}

// Fetches a blob, since Safari streams audio only from a server that supports range requests.
export async function setAmbience(url = "") {
  const requestedUrl = isSoundOn() ? url : "";
  if (requestedUrl === ambienceUrl) return;
  ambienceUrl = requestedUrl;
  ambience.pause();
  URL.revokeObjectURL(ambience.src);
  if (!requestedUrl) return;
  try {
    const blob = await (await fetch(requestedUrl)).blob();
    if (requestedUrl !== ambienceUrl) return;
    ambience.src = URL.createObjectURL(blob);
    await ambience.play();
  } catch (error) {
    console.warn(`The audio at ${requestedUrl} cannot be played.`, error);
  }
}
