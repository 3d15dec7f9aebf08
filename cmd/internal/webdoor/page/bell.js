const SECONDS = 0.15;

/** @type {AudioContext | undefined} */
let audio;

// WebKit starts sound only during a tap or a key, and stops it whenever the phone has slept.
function allowSound() {
  audio ??= new AudioContext();
  if (audio.state !== "running") {
    void audio.resume();
  }
}

addEventListener("pointerup", allowSound, { capture: true });
addEventListener("keyup", allowSound, { capture: true });

// This is silent until the player has touched the page.
export function ringBell() {
  if (audio?.state !== "running") {
    return;
  }
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.1 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + SECONDS);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + SECONDS);
}
