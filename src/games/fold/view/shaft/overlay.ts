// What a build does in a shaft: the statuses, zones, strikes and shots that ride on the hammer.

import { Container } from 'pixi.js';
import type { ArenaEvent } from '../../../../engine/arena/events.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { between, type Canvas, drawBadge } from '../../../../stage/arena/canvas.ts';
import { ShotDrawer } from '../../../../stage/arena/draw-shots.ts';
import { drawTelegraphs } from '../../../../stage/arena/draw-telegraphs.ts';
import { drawZones } from '../../../../stage/arena/draw-zones.ts';
import { type Looks, lookIn } from '../../../../stage/arena/looks.ts';
import { drawMotes } from '../../../../stage/arena/motes.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import type { Atlas } from '../../../../stage/atlas.ts';
import { Easel } from '../../../../stage/easel.ts';
import { Particles } from '../../../../stage/particles.ts';
import type { Climb } from '../../../getwithit/rules/public.ts';
import { METRE } from '../../../getwithit/view/public.ts';

const BADGE_GAP = 24;

function drawStatuses(canvas: Canvas): void {
  const { arena, looks, air, nowMs } = canvas;
  for (const body of arena.bodies) {
    const at = between(canvas, body);
    body.statuses.forEach(({ type }, place) => {
      const { glyph, colour, motes } = lookIn(looks.statuses, type.look);
      if (motes) drawMotes(air, motes, { ...at, radius: body.radius }, nowMs, body.id);
      if (glyph)
        drawBadge(air, glyph, colour, {
          x: at.x + body.radius + BADGE_GAP * (place + 0.5),
          y: at.y - body.radius,
        });
    });
  }
}

export class Overlay {
  readonly layer = new Container();
  readonly #climb: Climb;
  readonly #looks: Looks;
  readonly #easel: Easel;
  readonly #shots = new ShotDrawer();
  readonly #particles = new Particles();
  #nowMs = 0;

  constructor(atlas: Atlas, looks: Looks, climb: Climb) {
    const { left, top } = climb.level.bounds;
    this.#climb = climb;
    this.#looks = looks;
    this.#easel = this.layer.addChild(new Easel(atlas));
    // It draws in the arena's units, from the level's top left corner.
    this.layer.position.set(left * METRE, top * METRE);
    this.layer.scale.set(METRE / TILE);
  }

  present(event: ArenaEvent): void {
    if (event.type !== 'struck') return;
    this.#particles.bloom(
      event,
      'ring',
      lookIn(this.#looks.strikes, event.look).colour,
      event.radius / DISC_RADIUS,
      260,
    );
  }

  draw(alpha: number, elapsedMs: number): void {
    const easel = this.#easel;
    this.#nowMs += elapsedMs;
    const canvas = {
      arena: this.#climb.arena,
      looks: this.#looks,
      alpha,
      nowMs: this.#nowMs,
      elapsedMs,
      floor: easel,
      air: easel,
      top: easel,
    };
    Easel.repaint([easel], () => {
      drawZones(canvas);
      drawTelegraphs(canvas);
      drawStatuses(canvas);
      this.#shots.draw(canvas);
      this.#particles.draw(easel, elapsedMs);
    });
  }
}
