import { Container } from 'pixi.js';
import { heroOf } from '../../engine/arena/bodies.ts';
import type { ArenaEvent } from '../../engine/arena/events.ts';
import type { Arena } from '../../engine/arena/state.ts';
import type { Atlas } from '../atlas.ts';
import { Easel } from '../easel.ts';
import { Effects } from '../effects.ts';
import { Numbers } from '../numbers.ts';
import { Particles } from '../particles.ts';
import type { Canvas } from './canvas.ts';
import { Cast, type Role } from './cast.ts';

import { ShotDrawer } from './draw-shots.ts';
import { drawTelegraphs } from './draw-telegraphs.ts';
import { drawZones } from './draw-zones.ts';
import type { Looks } from './looks.ts';
import { withPackLooks } from './pack-looks.ts';
import { react } from './reactions.ts';
import type { Stagecraft } from './stagecraft.ts';

const ECHO_ALPHA = 0.85;

/** What a game brings to the view of its arenas. */
export interface Production extends Pick<Stagecraft, 'looks' | 'hitStop' | 'play'> {
  atlas: Atlas;
  role: Role;
}

/** Draws any arena from its state, in the arena's own coordinates, and decorates its events. */
export class ArenaView implements Stagecraft {
  readonly root = new Container();
  readonly atlas: Atlas;
  readonly looks: Looks;
  readonly cast: Cast;
  readonly effects: Effects;
  readonly ground = new Particles();
  readonly numbers = new Numbers();
  readonly shots = new ShotDrawer();
  readonly hitStop: Stagecraft['hitStop'];
  readonly play: Stagecraft['play'];
  arena: Arena;
  /** What the game has on the floor itself, under all else. */
  drawFloor: ((canvas: Canvas) => void) | undefined;
  readonly #floor: Easel;
  readonly #air: Easel;
  readonly #top: Easel;

  constructor({ atlas, looks, role, hitStop, play }: Production, arena: Arena) {
    this.play = play;
    this.atlas = atlas;
    this.looks = withPackLooks(looks, atlas);
    this.arena = arena;
    this.hitStop = hitStop;
    this.cast = new Cast(atlas, this.looks, role);
    this.effects = new Effects(atlas);
    this.#floor = new Easel(atlas);
    this.#air = new Easel(atlas);
    this.#top = new Easel(atlas);
    this.root.addChild(this.#floor, this.cast.layer, this.#air, this.effects.layer, this.#top);
  }

  /** Forgets the last room. */
  show(arena: Arena): void {
    this.arena = arena;
    for (const part of [this.cast, this.ground, this.numbers, this.shots, this.effects.particles])
      part.clear();
  }

  present(event: ArenaEvent): void {
    react(this, event);
  }

  /** `drawOwn` is the game's turn to draw: over the actors' marks, and under the shots. */
  draw(alpha: number, elapsedMs: number, drawOwn: (canvas: Canvas) => void): void {
    const { arena, looks, effects } = this;
    effects.advance(elapsedMs);
    const { nowMs } = effects.timeline;
    const canvas = {
      arena,
      looks,
      alpha,
      nowMs,
      elapsedMs,
      floor: this.#floor,
      air: this.#air,
      top: this.#top,
    };
    Easel.repaint([this.#floor, this.#air, this.#top], () => {
      this.drawFloor?.(canvas);
      this.ground.draw(this.#floor, elapsedMs);
      drawZones(canvas);
      drawTelegraphs(canvas);
      this.cast.draw(canvas, this.ground);
      drawOwn(canvas);
      this.numbers.draw(this.#top, elapsedMs);
      // Nothing may hide the hero, or what is flying at the hero.
      const hero = this.cast.actor(arena, heroOf(arena).id);
      hero?.drawEcho(this.#top, ECHO_ALPHA);
      this.shots.draw(canvas);
    });
  }
}
