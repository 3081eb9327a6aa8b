import type { Priority, Sound } from '../sound.ts';

/** Each priority has voices of its own, so that a hail of hits never silences a warning. */
export const MAX_VOICES: Readonly<Record<Priority, number>> = { background: 12, normal: 20, urgent: 10 };
export const MAX_VOICES_PER_SOUND = 4;
/** Copies that start closer than this are heard as one, only louder. */
export const MIN_REPEAT_SECONDS = 0.035;
/** Sounds that start together mask each other, and each costs its frame a tenth of a millisecond. Warnings are exempt. */
export const TOGETHER = { most: { background: 1, normal: 3, urgent: MAX_VOICES.urgent }, seconds: 0.012 };

interface Voice {
  readonly sound: Sound;
  readonly startSeconds: number;
  readonly endSeconds: number;
}

/** Decides which effects may sound, so that a hundred hits in one tick neither deafen nor stall. */
export class VoiceBudget {
  private voices: Voice[] = [];

  /** Takes a voice for `lengthSeconds`, if there is one to be had. */
  claim(sound: Sound, nowSeconds: number, lengthSeconds: number): boolean {
    this.voices = this.voices.filter((voice) => voice.endSeconds > nowSeconds);
    const priority = priorityOf(sound);
    const copies = this.voices.filter((voice) => voice.sound === sound);
    if (this.taken(priority) >= MAX_VOICES[priority] || copies.length >= MAX_VOICES_PER_SOUND) return false;
    if (copies.some((copy) => nowSeconds - copy.startSeconds < MIN_REPEAT_SECONDS)) return false;
    const fresh = this.voices.filter(
      (voice) => priorityOf(voice.sound) === priority && nowSeconds - voice.startSeconds < TOGETHER.seconds,
    );
    if (fresh.length >= TOGETHER.most[priority]) return false;
    this.voices.push({ sound, startSeconds: nowSeconds, endSeconds: nowSeconds + lengthSeconds });
    return true;
  }

  /** How many of a priority's voices were sounding at the last claim, its own included. */
  taken(priority: Priority): number {
    return this.voices.filter((voice) => priorityOf(voice.sound) === priority).length;
  }
}

function priorityOf(sound: Sound): Priority {
  return sound.priority ?? 'normal';
}
