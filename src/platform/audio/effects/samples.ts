import type { Layer, Sound } from '../sound.ts';

export type SampleBuilder = Pick<typeof import('zzfx').ZZFX, 'buildSamples' | 'sampleRate'>;

const STRIKE_SECONDS = 0.002;
const DEFAULT_BODY = 0.35;
/** zzfx's envelopes are straight lines; a steep one and then a shallow one pass for a natural decay. */
const DROP_SHARE = 0.25;
const FLUTTER_DEPTH = 0.45;

const ZZFX_SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4, square: 5 };
const ZZFX_SLIDE_HZ_PER_SECOND = 500;
const ZZFX_FILTER_HZ = 2;
/** zzfx's noise is a scrambled oscillator, which is white from the start only when it runs fast. */
const ZZFX_NOISE_HZ = 2000;

/** zzfx opens an AudioContext of its own on import, so it loads after a press and that context is closed. */
export async function loadSampleBuilder(): Promise<SampleBuilder> {
  const { ZZFX } = await import('zzfx');
  await ZZFX.audioContext.close();
  return ZZFX;
}

/** All of a sound's layers, mixed to one channel at the builder's sample rate. */
export function mixSamples(sound: Sound, builder: SampleBuilder): Float32Array {
  const mixing = mixInSteps(sound, builder);
  let step = mixing.next();
  while (!step.done) step = mixing.next();
  return step.value;
}

/** Pauses after each layer, which is the least that zzfx can build. */
export function* mixInSteps(sound: Sound, builder: SampleBuilder): Generator<void, Float32Array> {
  let mix: Float32Array = new Float32Array(0);
  for (const layer of sound.layers) {
    const offset = Math.round((layer.delaySeconds ?? 0) * builder.sampleRate);
    mix = withTrack(mix, buildLayer(layer, builder), offset, layer.volume);
    yield;
  }
  return mix;
}

function withTrack(
  mix: Float32Array,
  samples: readonly number[],
  offset: number,
  volume: number,
): Float32Array {
  const sum = new Float32Array(Math.max(mix.length, offset + samples.length));
  sum.set(mix);
  // Filters change a layer's level unpredictably; scaling by the peak keeps `volume` truthful.
  let peak = Number.EPSILON;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index] ?? 0));
  for (let index = 0; index < samples.length; index++) {
    sum[offset + index] = (sum[offset + index] ?? 0) + ((samples[index] ?? 0) / peak) * volume;
  }
  return sum;
}

function buildLayer(layer: Layer, builder: SampleBuilder): number[] {
  const attackSeconds = layer.attackSeconds ?? STRIKE_SECONDS;
  const { hz, endHz = hz, grit = 0 } = layer.wave === 'noise' ? { hz: ZZFX_NOISE_HZ } : layer;
  const slideHzPerSecond = (endHz - hz) / (attackSeconds + layer.seconds);
  return builder.buildSamples(
    1, // volume
    0, // randomness
    hz,
    attackSeconds,
    0, // sustain
    layer.seconds * (1 - DROP_SHARE), // release
    ZZFX_SHAPES[layer.wave],
    1, // shapeCurve
    slideHzPerSecond / ZZFX_SLIDE_HZ_PER_SECOND,
    0, // deltaSlide
    0, // pitchJump
    0, // pitchJumpTime
    layer.flutterHz ? 1 / layer.flutterHz : 0, // repeatTime
    grit,
    0, // modulation
    0, // bitCrush
    0, // delay
    layer.body ?? DEFAULT_BODY,
    layer.seconds * DROP_SHARE, // decay
    FLUTTER_DEPTH,
    signedCutoffHz(layer) / ZZFX_FILTER_HZ,
  );
}

/** zzfx reads a negative cutoff as low-pass, a positive one as high-pass, and 0 as no filter. */
function signedCutoffHz(layer: Layer): number {
  if (layer.wave !== 'noise') return -(layer.lowpassHz ?? 0);
  return layer.pass === 'low' ? -layer.hz : layer.hz;
}
