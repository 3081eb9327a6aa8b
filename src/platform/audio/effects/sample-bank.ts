import { whenIdle } from '../../idle.ts';
import type { Sound } from '../sound.ts';
import { mixInSteps, mixSamples, type SampleBuilder } from './samples.ts';

/** A slice starts no new layer after this long. */
export const SLICE_MILLISECONDS = 2;
/** A page that is never idle still gets a slice this often. */
const PATIENCE_MILLISECONDS = 50;

/** Holds each sound's samples, built ahead of time if it was prepared and otherwise when first needed. */
export class SampleBank {
  private readonly buffers = new WeakMap<Sound, AudioBuffer>();
  private readonly waiting = new Set<Sound>();
  private readonly onFailure: (error: unknown) => void;
  private builder: SampleBuilder | undefined;
  private work: Iterator<void> | undefined;

  constructor(onFailure: (error: unknown) => void) {
    this.onFailure = onFailure;
  }

  equip(builder: SampleBuilder): void {
    this.builder = builder;
    this.startWork();
  }

  prepare(sounds: Iterable<Sound>): void {
    for (const sound of sounds) {
      if (!this.buffers.has(sound)) this.waiting.add(sound);
    }
    this.startWork();
  }

  /** There is none until the builder has loaded. */
  bufferOf(sound: Sound): AudioBuffer | undefined {
    const { builder } = this;
    if (!builder) return undefined;
    return this.buffers.get(sound) ?? this.store(sound, mixSamples(sound, builder), builder);
  }

  private startWork(): void {
    if (this.work || !this.builder || this.waiting.size === 0) return;
    this.work = this.buildWaiting(this.builder);
    whenIdle(() => this.workOneSlice(), PATIENCE_MILLISECONDS);
  }

  private workOneSlice(): void {
    const deadline = performance.now() + SLICE_MILLISECONDS;
    do {
      if (this.work?.next().done) this.work = undefined;
    } while (this.work && performance.now() < deadline);
    if (this.work) whenIdle(() => this.workOneSlice(), PATIENCE_MILLISECONDS);
  }

  /** A set's iterator follows its changes, so sounds may join and leave between slices. */
  private *buildWaiting(builder: SampleBuilder): Generator<void> {
    for (const sound of this.waiting) {
      try {
        this.store(sound, yield* mixInSteps(sound, builder), builder);
      } catch (error) {
        this.waiting.delete(sound);
        this.onFailure(error);
      }
    }
  }

  private store(sound: Sound, samples: Float32Array, { sampleRate }: SampleBuilder): AudioBuffer {
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.getChannelData(0).set(samples);
    this.buffers.set(sound, buffer);
    this.waiting.delete(sound);
    return buffer;
  }
}
