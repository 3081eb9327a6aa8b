import { hzOf, SEMITONES_PER_OCTAVE } from '../pitch.ts';
import { attack, fade, silentAt } from './fade.ts';
import type { Filter, Oscillator, Synth } from './instrument.ts';
import type { Note } from './score.ts';

const VIBRATO_ONSET_SECONDS = 0.45;
/** Notes let go a little early, so that a repeated one is heard as two. */
const HELD_SHARE = 0.92;
const PLAIN_RESONANCE_DECIBELS = 1;

/** Building a wave's tables is slow, and they last only as long as their context. */
const periodicWaves = new WeakMap<BaseAudioContext, Map<readonly number[], PeriodicWave>>();

interface Voice {
  readonly hz: number;
  readonly peak: number;
  readonly startSeconds: number;
  readonly heldSeconds: number;
}

/** Schedules a note or chord. Its nodes remove themselves when it has died away. */
export function playSynth(synth: Synth, note: Note, output: AudioNode): void {
  // A chord is as loud as a single note.
  const peak = note.strength / Math.sqrt(note.pitches.length);
  const heldSeconds = Math.max(note.seconds * HELD_SHARE, synth.envelope.attackSeconds);
  note.pitches.forEach((pitch, index) => {
    const startSeconds = note.startSeconds + index * (synth.strumSeconds ?? 0);
    playVoice(synth, { hz: hzOf(pitch), peak, startSeconds, heldSeconds }, output);
  });
}

function playVoice(synth: Synth, voice: Voice, output: AudioNode): void {
  const { context } = output;
  const { attackSeconds, decaySeconds, sustain, releaseSeconds } = synth.envelope;
  const { peak, startSeconds, heldSeconds } = voice;

  const envelope = attack(context, peak, startSeconds, attackSeconds);
  fade(envelope.gain, peak * sustain, startSeconds + attackSeconds, decaySeconds);
  fade(envelope.gain, 0, startSeconds + heldSeconds, releaseSeconds);
  envelope.connect(output);

  const input = synth.filter ? sweepFilter(synth.filter, voice, envelope) : envelope;
  const oscillators = synth.oscillators.map((oscillator) => tuneOscillator(oscillator, voice, input));
  if (synth.bend) addBend(synth.bend, voice, oscillators);
  const vibratos = synth.vibrato ? [addVibrato(synth.vibrato, voice, oscillators, context)] : [];
  for (const source of [...oscillators, ...vibratos]) {
    source.start(startSeconds);
    source.stop(silentAt(startSeconds + heldSeconds, releaseSeconds));
    source.onended = () => envelope.disconnect();
  }
}

function sweepFilter(filter: Filter, voice: Voice, output: AudioNode): AudioNode {
  const { context } = output;
  const cutoffHz = (ratio: number) => Math.min(voice.hz * ratio, context.sampleRate / 2);
  const node = new BiquadFilterNode(context, {
    type: 'lowpass',
    frequency: cutoffHz(filter.fromRatio),
    Q: filter.resonanceDecibels ?? PLAIN_RESONANCE_DECIBELS,
  });
  // Coefficients worked out once a block, not once a sample: far cheaper, and no different to the ear.
  node.frequency.automationRate = 'k-rate';
  fade(node.frequency, cutoffHz(filter.toRatio), voice.startSeconds, filter.seconds);
  node.connect(output);
  return node;
}

function tuneOscillator(oscillator: Oscillator, voice: Voice, output: AudioNode): OscillatorNode {
  const { context } = output;
  const { wave, level, ratio = 1, detuneCents = 0, fadeSeconds } = oscillator;
  const shape = typeof wave === 'string' ? { type: wave } : { periodicWave: periodicWave(context, wave) };
  const node = new OscillatorNode(context, { ...shape, frequency: voice.hz * ratio, detune: detuneCents });
  const amplifier = new GainNode(context, { gain: level });
  if (fadeSeconds) fade(amplifier.gain, 0, voice.startSeconds, fadeSeconds);
  node.connect(amplifier).connect(output);
  return node;
}

function addBend(
  bend: NonNullable<Synth['bend']>,
  voice: Voice,
  oscillators: readonly OscillatorNode[],
): void {
  for (const { frequency } of oscillators) {
    const hz = frequency.value;
    frequency.value = hz * 2 ** (bend.semitones / SEMITONES_PER_OCTAVE);
    fade(frequency, hz, voice.startSeconds, bend.seconds);
  }
}

function addVibrato(
  vibrato: NonNullable<Synth['vibrato']>,
  voice: Voice,
  oscillators: readonly OscillatorNode[],
  context: BaseAudioContext,
): OscillatorNode {
  const wobble = new OscillatorNode(context, { frequency: vibrato.hz });
  const depth = attack(context, vibrato.cents, voice.startSeconds, VIBRATO_ONSET_SECONDS);
  wobble.connect(depth);
  for (const { detune } of oscillators) {
    detune.automationRate = 'k-rate';
    depth.connect(detune);
  }
  return wobble;
}

function periodicWave(context: BaseAudioContext, harmonics: readonly number[]): PeriodicWave {
  const waves = periodicWaves.get(context) ?? new Map<readonly number[], PeriodicWave>();
  const wave = waves.get(harmonics) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
  periodicWaves.set(context, waves.set(harmonics, wave));
  return wave;
}
