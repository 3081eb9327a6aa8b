import { attack, fade, silentAt } from './fade.ts';
import type { Drum, Rattle, Skin } from './instrument.ts';
import type { Note } from './score.ts';

const STRIKE_SECONDS = 0.002;
/** A skin settles to its pitch in this share of the time that it rings. */
const PITCH_DROP_SHARE = 0.4;
const NOISE_SECONDS = 1;

const noiseBuffers = new WeakMap<BaseAudioContext, AudioBuffer>();

/** Schedules one hit. Its nodes remove themselves when it has died away. */
export function playDrum(drum: Drum, { startSeconds, strength }: Note, output: AudioNode): void {
  for (const stroke of drum.strokes) {
    const attackSeconds = (stroke.kind === 'rattle' && stroke.attackSeconds) || STRIKE_SECONDS;
    const envelope = attack(output.context, stroke.level * strength, startSeconds, attackSeconds);
    fade(envelope.gain, 0, startSeconds + attackSeconds, stroke.seconds);
    envelope.connect(output);

    const source =
      stroke.kind === 'skin'
        ? startSkin(stroke, startSeconds, envelope)
        : startRattle(stroke, startSeconds, envelope);
    source.stop(silentAt(startSeconds + attackSeconds, stroke.seconds));
    source.onended = () => envelope.disconnect();
  }
}

function startSkin(skin: Skin, startSeconds: number, output: AudioNode): AudioScheduledSourceNode {
  const source = new OscillatorNode(output.context, { frequency: skin.fromHz });
  fade(source.frequency, skin.toHz, startSeconds, skin.seconds * PITCH_DROP_SHARE);
  source.connect(output);
  source.start(startSeconds);
  return source;
}

function startRattle(rattle: Rattle, startSeconds: number, output: AudioNode): AudioScheduledSourceNode {
  const { context } = output;
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise(context), loop: true });
  const band = new BiquadFilterNode(context, { type: 'bandpass', frequency: rattle.hz, Q: rattle.focus });
  source.connect(band).connect(output);
  // A different stretch of noise each time, so that no two hits are the same.
  source.start(startSeconds, Math.random() * NOISE_SECONDS);
  return source;
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const cached = noiseBuffers.get(context);
  if (cached) return cached;
  const { sampleRate } = context;
  const buffer = new AudioBuffer({ length: sampleRate * NOISE_SECONDS, sampleRate });
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  noiseBuffers.set(context, buffer);
  return buffer;
}
