import type { Sound } from '../sound.ts';
import type { SampleBank } from './sample-bank.ts';
import { VoiceBudget } from './voice-budget.ts';

export interface PlayOptions {
  /** A multiple of the sound's own frequency: 2 is an octave up. */
  readonly pitch?: number;
  readonly volume?: number;
}

const PITCH_SPREAD = 0.08;
/** How other sounds make way for an urgent one. The fall and the rise are time constants. */
const DIP = { gain: 0.4, fallSeconds: 0.008, holdSeconds: 0.22, riseSeconds: 0.08 };

/** Plays sounds into a bus, and keeps the urgent ones audible above the rest. */
export class EffectPlayer {
  private readonly bus: AudioNode;
  private readonly bank: SampleBank;
  /** Everything that is not urgent passes through here. */
  private readonly crowd: GainNode;
  private readonly budget = new VoiceBudget();

  constructor(bus: AudioNode, bank: SampleBank) {
    this.bus = bus;
    this.bank = bank;
    this.crowd = new GainNode(bus.context);
    this.crowd.connect(bus);
  }

  play(sound: Sound, { pitch = 1, volume = 1 }: PlayOptions): void {
    const { context } = this.bus;
    // A pitch of 0 would never end, and so would hold its voice for ever.
    if (!(pitch > 0 && volume > 0)) return;
    const buffer = this.bank.bufferOf(sound);
    // Played late, it would belong to the wrong moment.
    if (!buffer) return;
    const spread = sound.tuneful ? 0 : PITCH_SPREAD;
    const playbackRate = pitch * (1 + spread * (2 * Math.random() - 1));
    if (!this.budget.claim(sound, context.currentTime, buffer.duration / playbackRate)) return;

    const urgent = sound.priority === 'urgent';
    if (urgent) this.dipCrowd();
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const level = new GainNode(context, { gain: volume * this.shareOf(sound) });
    source.connect(level).connect(urgent ? this.bus : this.crowd);
    source.onended = () => level.disconnect();
    source.start();
  }

  /** Unrelated sounds add up in power, so by this rule many background sounds are about as loud as one. */
  private shareOf(sound: Sound): number {
    return sound.priority === 'background' ? 1 / Math.sqrt(this.budget.taken('background')) : 1;
  }

  private dipCrowd(): void {
    const { gain, context } = this.crowd;
    gain.cancelScheduledValues(context.currentTime);
    gain.setTargetAtTime(DIP.gain, context.currentTime, DIP.fallSeconds);
    gain.setTargetAtTime(1, context.currentTime + DIP.holdSeconds, DIP.riseSeconds);
  }
}
