import type { Sound } from '../sound.ts';
import { mixSamples, type SampleBuilder } from './samples.ts';
import { VoiceBudget } from './voice-budget.ts';

export interface PlayOptions {
  /** A multiple of the sound's own frequency: 2 is an octave up. */
  readonly pitch?: number;
  readonly volume?: number;
}

const PITCH_SPREAD = 0.08;

/** Plays sounds into a bus, building each one's samples when it is first heard. */
export class EffectPlayer {
  private readonly context: BaseAudioContext;
  private readonly bus: AudioNode;
  private readonly buffers = new WeakMap<Sound, AudioBuffer>();
  private readonly budget = new VoiceBudget();
  private builder: SampleBuilder | undefined;

  constructor(context: BaseAudioContext, bus: AudioNode) {
    this.context = context;
    this.bus = bus;
  }

  /** Until the builder has loaded, sounds are dropped: late, they would belong to the wrong moment. */
  equip(builder: SampleBuilder): void {
    this.builder = builder;
  }

  play(sound: Sound, { pitch = 1, volume = 1 }: PlayOptions): void {
    const { context, builder } = this;
    // A pitch of 0 would never end, and so would hold its voice for ever.
    if (!builder || !(pitch > 0 && volume > 0)) return;
    const buffer = this.buffers.get(sound) ?? this.build(sound, builder);
    const spread = sound.tuneful ? 0 : PITCH_SPREAD;
    const playbackRate = pitch * (1 + spread * (2 * Math.random() - 1));
    if (!this.budget.claim(sound, context.currentTime, buffer.duration / playbackRate)) return;

    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const level = new GainNode(context, { gain: volume });
    source.connect(level).connect(this.bus);
    source.onended = () => level.disconnect();
    source.start();
  }

  private build(sound: Sound, builder: SampleBuilder): AudioBuffer {
    const samples = mixSamples(sound, builder);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: builder.sampleRate });
    buffer.getChannelData(0).set(samples);
    this.buffers.set(sound, buffer);
    return buffer;
  }
}
