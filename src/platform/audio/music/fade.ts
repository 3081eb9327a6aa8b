/** A fade of a stated length is an exponential of this many time constants, and so ends 35 dB down. */
const TIME_CONSTANTS_PER_FADE = 4;
/** After this many lengths of its fade, a source is 70 dB down and can stop without a click. */
const FADES_TO_SILENCE = 2;

/** Moves from wherever the parameter then is, quickly at first, as a struck thing dies away. */
export function fade(parameter: AudioParam, target: number, startSeconds: number, seconds: number): void {
  parameter.setTargetAtTime(target, startSeconds, seconds / TIME_CONSTANTS_PER_FADE);
}

export function silentAt(startSeconds: number, fadeSeconds: number): number {
  return startSeconds + fadeSeconds * FADES_TO_SILENCE;
}

/** A gain that rises from silence to `peak`. */
export function attack(
  context: BaseAudioContext,
  peak: number,
  startSeconds: number,
  seconds: number,
): GainNode {
  const node = new GainNode(context, { gain: 0 });
  node.gain.setValueAtTime(0, startSeconds);
  node.gain.linearRampToValueAtTime(peak, startSeconds + seconds);
  return node;
}
