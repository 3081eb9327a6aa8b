import { batch, type Signal, signal } from '@preact/signals';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import type { Part, Row } from '../../rules/gun/parts.ts';
import { sounds } from '../sounds/sounds.ts';
import {
  added,
  cleared,
  isSameRow,
  isSameSource,
  moved,
  partAt,
  type Refusal,
  type Source,
  type Target,
} from './edits.ts';

const REASONS = {
  needsProjectile: 'The first place always holds a projectile. Only another projectile can replace it.',
  full: 'Every slot is full. Put the part on another to replace it, or remove one first.',
  nothingToUndo: 'There is nothing to undo.',
  nothingToClear: 'The slots are already empty.',
};

/** A gun being edited, and what is in the player's hand. Every device works through this. */
export class Bench {
  readonly row: Signal<Row>;
  /** Pressed or dragged, and waiting to be put somewhere. It may be an empty slot, waiting for a part. */
  readonly picked = signal<Source | undefined>(undefined);
  readonly hovered = signal<Source | undefined>(undefined);
  /** What was last focused, pressed or fitted. */
  readonly noted = signal<Source>({ kind: 'row', place: 0 });
  /** Where a dragged part would land. */
  readonly target = signal<Target | undefined>(undefined);
  /** A new object each time, so that a repeated refusal is seen to repeat. */
  readonly refusal = signal<{ reason: string } | undefined>(undefined);
  readonly #history: Row[] = [];
  readonly #onChange: (row: Row) => void;

  constructor(row: Row, onChange: (row: Row) => void) {
    this.row = signal(row);
    this.#onChange = onChange;
  }

  get held(): Part | null {
    return this.picked.value ? partAt(this.row.value, this.picked.value) : null;
  }

  /** The first press picks a part, and the second says where it goes. Two on a spare add it. */
  press(source: Source): void {
    const picked = this.picked.value;
    if (!picked) this.pick(source);
    else if (isSameSource(picked, source)) this.#pressAgain(source);
    else if (source.kind === 'row' && this.held) this.move(picked, { kind: 'onto', place: source.place });
    else if (picked.kind === 'row' && !this.held && partAt(this.row.value, source))
      this.move(source, { kind: 'onto', place: picked.place });
    else this.pick(source);
  }

  pick(source: Source): void {
    audio.play(sounds.lift);
    this.picked.value = source;
    this.refusal.value = undefined;
    this.note(source);
  }

  note(source: Source): void {
    if (!partAt(this.row.value, source)) return;
    this.noted.value = source;
    this.hovered.value = undefined;
  }

  putDown(): void {
    this.picked.value = undefined;
    this.refusal.value = undefined;
  }

  move(source: Source, target: Target): void {
    const sound = target.kind === 'stock' ? sounds.slotOut : sounds.slotIn;
    this.#edit(moved(this.row.value, source, target), sound, partAt(this.row.value, source));
  }

  /** A spare goes into the first free slot, and a fitted part goes back to the stock. */
  fitOrRemove(source: Source): void {
    if (source.kind === 'row') this.move(source, { kind: 'stock' });
    else this.#edit(added(this.row.value, source.part), sounds.slotIn, source.part);
  }

  clear(): void {
    const row = cleared(this.row.value);
    if (isSameRow(row, this.row.value)) this.#refuse('nothingToClear');
    else this.#edit(row, sounds.slotOut, row[0]);
  }

  undo(): void {
    const row = this.#history.pop();
    if (row) this.#show(row, sounds.slotOut, { kind: 'row', place: 0 });
    else this.#refuse('nothingToUndo');
  }

  #pressAgain(source: Source): void {
    if (source.kind === 'stock') this.fitOrRemove(source);
    else this.putDown();
  }

  /** The details stay on the part that was handled, wherever it has gone. */
  #edit(result: Row | Refusal, sound: Sound, part: Part | null): void {
    const before = this.row.value;
    if (typeof result === 'string') {
      this.#refuse(result);
    } else if (!part || isSameRow(result, before)) {
      this.putDown();
    } else {
      const place = result.findIndex((other, at) => other === part && before[at] !== part);
      this.#history.push(before);
      this.#show(result, sound, place < 0 ? { kind: 'stock', part } : { kind: 'row', place });
    }
  }

  #show(row: Row, sound: Sound, noted: Source): void {
    audio.play(sound);
    batch(() => {
      this.row.value = row;
      this.note(noted);
      this.putDown();
    });
    this.#onChange(row);
  }

  #refuse(refusal: keyof typeof REASONS): void {
    audio.play(sounds.refused);
    this.picked.value = undefined;
    this.refusal.value = { reason: REASONS[refusal] };
  }
}
