// The two notes that tell a player that it is their move.

const NOTES = [660, 880];
let audio;

// A browser makes no sound until somebody has touched the page.
for (const name of ["pointerup", "keydown"]) {
  addEventListener(name, () => {
    audio ??= globalThis.AudioContext && new AudioContext();
    audio?.resume().catch(() => {});
  });
}

export function chime() {
  for (const [index, frequency] of audio ? NOTES.entries() : []) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio)];
    const start = audio.currentTime + index * 0.12;
    volume.gain.setValueAtTime(0.12, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.35);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.35);
  }
}
