export interface Volumes {
  readonly music: number;
  readonly effects: number;
}

/** With both sliders full, the music sits under the effects and the sum under the limiter. */
const FULL_GAIN: Volumes = { music: 0.22, effects: 0.55 };
const LIMITER: DynamicsCompressorOptions = {
  threshold: -6,
  knee: 0,
  ratio: 20,
  attack: 0.001,
  release: 0.15,
};
const DUCKED = { gain: 0.5, cutoffHz: 700 };
const OPEN = { gain: 1, cutoffHz: 16_000 };
/** A time constant: levels glide, because a jump would click. */
const GLIDE_SECONDS = 0.05;

/** The music and effects buses, their levels, and the limiter that they share. Both start silent. */
export class Mixer {
  readonly music: GainNode;
  readonly effects: GainNode;
  private readonly context: BaseAudioContext;
  private readonly muffler: BiquadFilterNode;
  private readonly ducker: GainNode;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.music = new GainNode(context, { gain: 0 });
    this.effects = new GainNode(context, { gain: 0 });
    this.muffler = new BiquadFilterNode(context, { type: 'lowpass', frequency: OPEN.cutoffHz, Q: 0 });
    this.ducker = new GainNode(context, { gain: OPEN.gain });

    const limiter = new DynamicsCompressorNode(context, LIMITER);
    this.music.connect(this.muffler).connect(this.ducker).connect(limiter);
    this.effects.connect(limiter);
    limiter.connect(context.destination);
  }

  /** Squared, so that equal steps of a slider sound roughly equal. */
  setVolumes({ music, effects }: Volumes): void {
    this.glide(this.music.gain, FULL_GAIN.music * music ** 2);
    this.glide(this.effects.gain, FULL_GAIN.effects * effects ** 2);
  }

  duck(ducked: boolean): void {
    const { gain, cutoffHz } = ducked ? DUCKED : OPEN;
    this.glide(this.ducker.gain, gain);
    this.glide(this.muffler.frequency, cutoffHz);
  }

  private glide(parameter: AudioParam, value: number): void {
    parameter.setTargetAtTime(value, this.context.currentTime, GLIDE_SECONDS);
  }
}
