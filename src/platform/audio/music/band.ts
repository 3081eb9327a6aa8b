import type { Part, Theme } from '../theme.ts';
import { playDrum } from './drum-voice.ts';
import { attack, fade, silentAt } from './fade.ts';
import { Playhead } from './playhead.ts';
import { createEcho, createReverb } from './room.ts';
import { scoreOf, secondsPerBeat } from './score.ts';
import { playSynth } from './synth-voice.ts';

/** Leaves time to schedule the first notes before they are due. */
const COUNT_IN_SECONDS = 0.15;
const FADE_IN_SECONDS = 0.5;
const FADE_OUT_SECONDS = 0.9;

/** One playing of a theme: a channel for each part, and a room for them all. */
export class Band {
  private readonly playhead: Playhead;
  private readonly entrance: GainNode;
  private readonly exit: GainNode;
  private readonly reverb: AudioNode;
  private readonly echo: AudioNode;
  private readonly channels = new Map<Part, AudioNode>();
  private silentAtSeconds = Number.POSITIVE_INFINITY;

  constructor(theme: Theme, output: AudioNode) {
    const { context } = output;
    const score = scoreOf(theme);
    // The fade out has a node of its own, so that it can begin while the fade in is under way.
    this.exit = new GainNode(context);
    this.entrance = attack(context, 1, context.currentTime, FADE_IN_SECONDS);
    this.reverb = createReverb(theme.reverbSeconds, this.entrance);
    this.echo = createEcho(secondsPerBeat(theme), this.entrance);
    this.entrance.connect(this.exit).connect(output);
    this.playhead = new Playhead(score, context.currentTime + COUNT_IN_SECONDS);
  }

  get finished(): boolean {
    return this.exit.context.currentTime >= this.silentAtSeconds;
  }

  schedule(aheadSeconds: number): void {
    const now = this.exit.context.currentTime;
    for (const note of this.playhead.advance(now, now + aheadSeconds)) {
      const { instrument } = note.part;
      const channel = this.channels.get(note.part) ?? this.openChannel(note.part);
      if (instrument.kind === 'drum') playDrum(instrument, note, channel);
      else playSynth(instrument, note, channel);
    }
  }

  fadeOut(): void {
    const now = this.exit.context.currentTime;
    fade(this.exit.gain, 0, now, FADE_OUT_SECONDS);
    this.silentAtSeconds = silentAt(now, FADE_OUT_SECONDS);
  }

  dispose(): void {
    this.exit.disconnect();
    // The echo feeds itself, which would keep it alive.
    this.echo.disconnect();
  }

  private openChannel(part: Part): AudioNode {
    const { context } = this.entrance;
    const channel = new GainNode(context, { gain: part.volume });
    channel.connect(new StereoPannerNode(context, { pan: part.pan ?? 0 })).connect(this.entrance);
    if (part.reverb) channel.connect(new GainNode(context, { gain: part.reverb })).connect(this.reverb);
    if (part.echo) channel.connect(new GainNode(context, { gain: part.echo })).connect(this.echo);
    this.channels.set(part, channel);
    return channel;
  }
}
