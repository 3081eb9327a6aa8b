import { signal } from '@preact/signals';
import type { Sound } from '../../../platform/audio/sound.ts';
import { uiSounds } from '../../../ui/sounds.ts';
import { isDoorLocked, thingAt } from '../rules/board.ts';
import type { BoardCommand, Command } from '../rules/commands.ts';
import type { Encounter } from '../rules/encounter.ts';
import { type Peril, perilOf, walkCost } from '../rules/forecast.ts';
import { type Direction, directionTo, neighbour, type Tile } from '../rules/grid.ts';
import { inSlot } from '../rules/hero.ts';
import { refusalOf } from '../rules/refusals.ts';
import { survey } from '../rules/survey.ts';
import { isCarried, isWeapon } from '../rules/things.ts';
import { type TurnCommand, takesTurn } from '../rules/turn.ts';
import { nextSafeTile } from '../rules/walking.ts';
import { sounds } from './sounds.ts';
import { REFUSALS } from './words.ts';

/** A second press counts only after a pause this long, so that a flurry of presses cannot be fatal. */
const FRESH_AFTER_MS = 300;

/** What the controller drives. */
export interface Table {
  encounter(): Encounter;
  /** A turn is still being shown, or the game is paused. */
  isBusy(): boolean;
  send(command: Command): 'ok' | 'refused';
  bump(direction: Direction): void;
  meetPortal?(direction: Direction): void;
  sound(sound: Sound): void;
  nowMs(): number;
}

export type Subject = { tile: Tile } | { slot: number } | { passive: string };

/** Turns presses into commands. Presses made while a turn is being shown wait their turn. */
export class Controller {
  /** In these modes the next direction, tile or slot is flagged or discarded. */
  readonly mode = signal<'play' | 'flag' | 'discard'>('play');
  /** While there is one, directions move it instead of the hero. */
  readonly cursor = signal<Tile | undefined>(undefined);
  readonly inspected = signal<Subject | undefined>(undefined);
  readonly warning = signal<{ command: TurnCommand; peril: Peril; atMs: number } | undefined>(undefined);
  /** Why the last press did nothing. */
  readonly remark = signal<string | undefined>(undefined);
  /** Which slot to give up is being asked. */
  readonly choosing = signal<'item' | 'passive' | undefined>(undefined);
  readonly #table: Table;
  #queue: { act(): void; atMs: number }[] = [];
  #pressedAtMs = 0;
  /** The goal of the walk whose cost was last given. */
  #quoted: Tile | undefined;
  #walk: { goal: Tile; room: number } | undefined;

  constructor(table: Table) {
    this.#table = table;
  }

  get hasQueue(): boolean {
    return this.#queue.length > 0;
  }

  steer(direction: Direction): void {
    this.#enqueue(() => {
      const cursor = this.cursor.peek();
      const tile = neighbour(cursor ?? this.#table.encounter().board.heroTile, direction);
      if (cursor !== undefined) this.lookAt(tile ?? cursor);
      else if (this.mode.peek() === 'flag' && tile !== undefined) this.#play({ type: 'flag', tile });
      else this.#play({ type: 'move', direction });
    });
  }

  tapTile(tile: Tile): void {
    this.#enqueue(() => this.#tap(tile));
  }

  /** A thing is inspected at once. Bare floor is flagged by what this returns, when the hold is let go. */
  hold(subject: Subject): () => void {
    if (!('tile' in subject) || thingAt(this.#table.encounter().board, subject.tile)) {
      this.inspected.value = subject;
      return () => {};
    }
    this.remark.value = 'Let go to place or lift a flag.';
    return () => this.command({ type: 'flag', tile: subject.tile });
  }

  pressSlot(slot: number): void {
    this.#enqueue(() => {
      const { content, hero } = this.#table.encounter();
      const item = inSlot(hero, slot);
      if (this.mode.peek() === 'discard') this.#play({ type: 'discard', slot });
      else if (isWeapon(content, item, 'melee'))
        this.#play({ type: 'wield', grip: hero.grip === slot ? 'best' : slot });
      else if (item?.kind === 'weapon' || item?.kind === 'pouch') this.inspected.value = { slot };
      else this.#play({ type: 'use', slot });
    });
  }

  toggleHands(): void {
    this.#enqueue(() =>
      this.#play({ type: 'wield', grip: this.#table.encounter().hero.grip === 'hands' ? 'best' : 'hands' }),
    );
  }

  toggleMode(mode: 'flag' | 'discard'): void {
    this.#enqueue(() => {
      const tile = this.cursor.peek();
      if (mode === 'flag' && tile !== undefined) {
        this.#play({ type: 'flag', tile });
      } else {
        this.#table.sound(uiSounds.toggle);
        this.mode.value = this.mode.peek() === mode ? 'play' : mode;
      }
    });
  }

  toggleLook(): void {
    this.#enqueue(() =>
      this.lookAt(this.cursor.peek() === undefined ? this.#table.encounter().board.heroTile : undefined),
    );
  }

  lookAt(tile: Tile | undefined): void {
    if (tile !== this.cursor.peek()) this.#table.sound(uiSounds.focus);
    this.cursor.value = tile;
  }

  acceptOffer(): void {
    this.#enqueue(() => this.#accept());
  }

  /** Takes up the offer underfoot or, while looking around, walks to the cursor. */
  interact(): void {
    this.#enqueue(() => {
      const tile = this.cursor.peek();
      if (tile === undefined) this.#accept();
      else this.#tap(tile);
    });
  }

  command(command: Command): void {
    this.#enqueue(() => {
      if (command.type !== 'undo' && command.type !== 'concede') this.#play(command);
      else if (this.#table.send(command) === 'refused') this.#refuse('There is nothing to undo.');
      else this.warning.value = undefined;
    });
  }

  /** For when what comes next is not what the presses were meant for. */
  forgetPresses(): void {
    this.#queue = [];
    this.#walk = undefined;
  }

  /** Acts on waiting presses, or takes the next step of a walk, for as long as the table is free. */
  pump(): void {
    while (!this.#table.isBusy() && (this.#walk || this.hasQueue)) {
      const press = this.#queue.shift();
      if (press) {
        this.#walk = undefined;
        this.#pressedAtMs = press.atMs;
        this.remark.value = undefined;
        this.inspected.value = undefined;
        press.act();
      } else {
        this.#walkOn();
      }
    }
  }

  #enqueue(act: () => void): void {
    this.#queue.push({ act, atMs: this.#table.nowMs() });
    this.pump();
  }

  #refuse(why: string): void {
    this.#table.sound(sounds.bump);
    this.remark.value = why;
  }

  #tap(tile: Tile): void {
    const { board } = this.#table.encounter();
    const direction = directionTo(board.heroTile, tile);
    if (this.mode.peek() === 'flag') this.#play({ type: 'flag', tile });
    else if (direction) this.#play({ type: 'move', direction });
    else if (tile === board.heroTile) this.#accept();
    else this.#setOut(tile);
  }

  /** A walk that would cost health gives its price first, and starts on a second tap. */
  #setOut(goal: Tile): void {
    const encounter = this.#table.encounter();
    const { board } = encounter;
    const thing = thingAt(board, goal);
    this.warning.value = undefined;
    this.inspected.value = thing ? { tile: goal } : undefined;
    if (thing?.kind === 'block' || (thing?.kind === 'door' && isDoorLocked(board))) return;

    const cost = walkCost(encounter, goal);
    if (cost > 0 && this.#quoted !== goal) {
      this.#quoted = goal;
      this.#table.sound(sounds.offer);
      this.remark.value = `That walk is under fire: about ${cost} health. Do it again to go.`;
    } else {
      this.#walk = { goal, room: board.room };
    }
  }

  /** A walk stops beside an enemy, where the cost shows, and never attacks. */
  #walkOn(): void {
    const { board } = this.#table.encounter();
    const walk = this.#walk;
    this.#walk = undefined;
    if (!walk || walk.room !== board.room || walk.goal === board.heroTile) return;
    const next = nextSafeTile(board, survey(board), walk.goal);
    const direction = next === undefined ? undefined : directionTo(board.heroTile, next);
    if (next === undefined || !direction) this.#refuse('No way there is known to be safe.');
    else if (thingAt(board, next)?.kind !== 'enemy' && this.#play({ type: 'move', direction }))
      this.#walk = walk;
  }

  #accept(): void {
    const encounter = this.#table.encounter();
    const buy = { type: 'buy', replace: null } as const;
    if (isCarried(thingAt(encounter.board, encounter.board.heroTile))) this.choosing.value = 'item';
    else if (refusalOf(encounter, buy) === 'passivesFull') this.choosing.value = 'passive';
    else this.#play(buy);
  }

  #play(command: BoardCommand): boolean {
    const encounter = this.#table.encounter();
    const warning = this.warning.peek();
    const refusal = refusalOf(encounter, command);
    this.mode.value = 'play';
    this.#quoted = undefined;
    this.warning.value = undefined;
    if (refusal === 'portal' && command.type === 'move') {
      this.forgetPresses();
      this.#table.meetPortal?.(command.direction);
      return false;
    }
    if (refusal) {
      if (command.type === 'move') this.#table.bump(command.direction);
      this.#refuse(REFUSALS[refusal]);
      return false;
    }

    const peril = takesTurn(command) && perilOf(encounter, command);
    const warnedAtMs =
      JSON.stringify(warning?.command) === JSON.stringify(command) ? warning?.atMs : undefined;
    if (peril && (warnedAtMs === undefined || this.#pressedAtMs - warnedAtMs < FRESH_AFTER_MS)) {
      this.warning.value = { command, peril, atMs: this.#table.nowMs() };
      this.#table.sound(sounds.warn);
      // Whatever is queued was pressed for a board that the player has now been told is deadly.
      this.forgetPresses();
      return false;
    }
    return this.#table.send(command) === 'ok';
  }
}
