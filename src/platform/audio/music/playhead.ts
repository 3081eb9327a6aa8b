import type { Note, Score } from './score.ts';

/** Walks round and round a score, on the audio clock. */
export class Playhead {
  private readonly score: Score;
  private passStartSeconds: number;
  private index = 0;

  constructor(score: Score, startSeconds: number) {
    this.score = score;
    this.passStartSeconds = startSeconds;
  }

  /**
   * The notes not yet given that start before `untilSeconds`, timed on the audio clock.
   * Those whose moment has passed are skipped, so a stalled tab rejoins in time and without a burst.
   */
  advance(nowSeconds: number, untilSeconds: number): Note[] {
    const due: Note[] = [];
    for (let note = this.peek(); note && note.startSeconds < untilSeconds; note = this.peek()) {
      if (note.startSeconds >= nowSeconds) due.push(note);
      this.index = (this.index + 1) % this.score.notes.length;
      if (this.index === 0) this.passStartSeconds += this.score.seconds;
    }
    return due;
  }

  private peek(): Note | undefined {
    const note = this.score.notes[this.index];
    return note && { ...note, startSeconds: this.passStartSeconds + note.startSeconds };
  }
}
