// The editor's figures. They are measured, by firing the gun on the range, and so cannot disagree with it.

import { heroOf, originOf, passedTo } from '../../../engine/arena/bodies.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import type { World } from '../../../engine/arena/state.ts';
import { volleyOf } from '../../../engine/arena/volley.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Content, Fitting } from './content-types.ts';
import { assemble } from './gun/assembly.ts';
import { manaRegenOf } from './gun/mana.ts';
import type { Row } from './gun/parts.ts';
import { type Firing, holdingFire, openRange, playRange, type Range } from './range.ts';

export const TRIAL_SECONDS = 10;
/** A bar that outlasts this much held fire is said never to explode. */
export const ENDURANCE_SECONDS = 60;

/** What is known of a gun without firing it. */
export interface Specification {
  cost: number;
  maxMana: number;
  manaRegen: number;
  /** It costs more than the whole bar: it fires only from a full one, and explodes every time. */
  isTooDear: boolean;
  shotsPerSecond: number;
  /** What leaves the barrel at one pull, and the damage of those together. */
  projectiles: number;
  damage: number;
}

export interface Findings {
  /** To all the targets, over the trial's seconds of held fire from a full bar, explosions included. */
  damagePerSecond: number;
  /** The part of that which went to the dummy aimed at. */
  damagePerSecondToMark: number;
  /** From the first shot. It is undefined if the bar lasts. */
  secondsToExplosion: number | undefined;
  /** What the gun takes from its own tank. */
  healthPerSecond: number;
}

export function specificationOf(world: World, row: Row): Specification {
  const tank = heroOf(world.arena);
  const { cost, reloadTicks, volley } = assemble(row);
  const courses = volley.flatMap((link) => volleyOf(world, link, passedTo(originOf(tank), link.type)));
  const maxMana = maxEnergyOf(world, tank);
  return {
    cost,
    maxMana,
    manaRegen: manaRegenOf(world, tank),
    isTooDear: cost > maxMana,
    shotsPerSecond: TICKS_PER_SECOND / reloadTicks,
    projectiles: courses.length,
    damage: sum(courses, ({ damage }) => damage),
  };
}

/** A gun being fired on a range of its own. It goes a tick at a time, so that a view can spread it over frames. */
export class Trial {
  readonly specification: Specification;
  readonly #content: Content;
  readonly #row: Row;
  readonly #range: Range;
  readonly #ticks: number;
  readonly #firing: Firing;
  #damage = 0;
  #damageToMark = 0;
  #healthLost = 0;
  #explodedAt: number | undefined;

  constructor(
    content: Content,
    row: Row,
    fittings: readonly Fitting[],
    seconds = TRIAL_SECONDS,
    firing: Firing = 'held',
  ) {
    this.#firing = firing;
    this.#content = content;
    this.#row = row;
    this.#range = openRange(content, fittings);
    this.#ticks = ticksIn(seconds);
    this.specification = specificationOf(worldOf(content, this.#range.arena), row);
  }

  /** Whether the damage has been measured. The explosion may be further off. */
  get isTimed(): boolean {
    return this.#range.arena.tick >= this.#ticks;
  }

  get isDone(): boolean {
    const { cost, manaRegen, shotsPerSecond, isTooDear } = this.specification;
    const lasts = !isTooDear && (this.#firing === 'paced' || cost * shotsPerSecond <= manaRegen);
    const isSettled =
      this.#explodedAt !== undefined || lasts || this.#range.arena.tick > ticksIn(ENDURANCE_SECONDS);
    return this.isTimed && isSettled;
  }

  get findings(): Findings {
    const seconds = this.#ticks / TICKS_PER_SECOND;
    return {
      damagePerSecond: this.#damage / seconds,
      damagePerSecondToMark: this.#damageToMark / seconds,
      secondsToExplosion:
        this.#explodedAt === undefined ? undefined : (this.#explodedAt - 1) / TICKS_PER_SECOND,
      healthPerSecond: this.#healthLost / seconds,
    };
  }

  step(): void {
    const range = this.#range;
    const counts = !this.isTimed;
    const { id } = heroOf(range.arena);
    playRange(
      this.#content,
      range,
      this.#row,
      holdingFire(this.#content, range, this.#row, this.#firing),
      (event) => {
        if (counts && event.type === 'hurt' && event.bodyId === range.posts[0]?.bodyId)
          this.#damageToMark += event.blow;
        if (!('bodyId' in event) || event.bodyId !== id) return;
        if (event.type === 'drained') this.#explodedAt ??= range.arena.tick;
        const isOwnDoing =
          event.type === 'paid' || (event.type === 'hurt' && event.maker === this.#content.hero.id);
        if (counts && isOwnDoing) this.#healthLost += event.amount;
      },
    );
    if (counts) this.#damage = range.damage;
  }
}

export function appraise(content: Content, row: Row, fittings: readonly Fitting[]): Specification & Findings {
  const trial = new Trial(content, row, fittings);
  while (!trial.isDone) trial.step();
  return { ...trial.specification, ...trial.findings };
}
