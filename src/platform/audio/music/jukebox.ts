import type { Theme } from '../theme.ts';
import { Band } from './band.ts';

const TOP_UP_MILLISECONDS = 100;
/** The page can be busy for nearly this long before a note is missed. */
const LOOK_AHEAD_SECONDS = 0.5;

/**
 * Keeps the selected theme playing, and crossfades to the next. The timer only tops the schedule up:
 * notes are timed on the audio clock, which stands still while the context is suspended.
 */
export class Jukebox {
  private readonly output: AudioNode;
  private readonly onFailure: (error: unknown) => void;
  private readonly leaving = new Set<Band>();
  private theme: Theme | null = null;
  private band: Band | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(output: AudioNode, onFailure: (error: unknown) => void) {
    this.output = output;
    this.onFailure = onFailure;
  }

  select(theme: Theme | null): void {
    if (theme === this.theme) return;
    this.theme = theme;
    this.dismissBand();
    if (theme) this.band = new Band(theme, this.output);
    this.topUp();
  }

  /** It gets no more notes: those already scheduled, and their reverb, cover the fade. */
  private dismissBand(): void {
    if (!this.band) return;
    if (this.output.context.state === 'running') {
      this.band.fadeOut();
      this.leaving.add(this.band);
    } else {
      // On a stopped clock its fade would wait, and be heard on waking.
      this.band.dispose();
    }
    this.band = undefined;
  }

  private topUp(): void {
    clearTimeout(this.timer);
    for (const band of this.leaving) {
      if (!band.finished) continue;
      band.dispose();
      this.leaving.delete(band);
    }
    try {
      this.band?.schedule(LOOK_AHEAD_SECONDS);
    } catch (error) {
      // Thrown from a timer, it would reach the page's own handler and interrupt the game.
      this.onFailure(error);
    }
    if (this.band || this.leaving.size > 0) this.timer = setTimeout(() => this.topUp(), TOP_UP_MILLISECONDS);
  }
}
