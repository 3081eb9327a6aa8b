// What a build does in a shaft: the statuses, zones, strikes, shots and helpers that ride on the hammer, and the hero's defences.

import { Container } from 'pixi.js';
import { isAlly } from '../../../../engine/arena/bodies.ts';
import { HEROES } from '../../../../engine/arena/events.ts';
import type { Point } from '../../../../engine/arena/geometry.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { between, type Canvas, drawBadge } from '../../../../stage/arena/canvas.ts';
import { ShotDrawer } from '../../../../stage/arena/draw-shots.ts';
import { drawTelegraphs } from '../../../../stage/arena/draw-telegraphs.ts';
import { drawZones } from '../../../../stage/arena/draw-zones.ts';
import { type Looks, lookIn } from '../../../../stage/arena/looks.ts';
import { drawMotes } from '../../../../stage/arena/motes.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import type { Atlas } from '../../../../stage/atlas.ts';
import { spriteIn } from '../../../../stage/baked-pictures.ts';
import { ARMOUR, GOLD, HEALTH, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { Easel } from '../../../../stage/easel.ts';
import { Effects } from '../../../../stage/effects.ts';
import type { Climb, ClimbEvent } from '../../../getwithit/rules/public.ts';
import { METRE } from '../../../getwithit/view/public.ts';

const BADGE_GAP = 24;
const WORD_SIZE = 20;
/** From the hero's centre to over their hat. */
const OVERHEAD = 52;
/** A helper's sprite is at full size for a body of this radius. */
const HELPER_RADIUS = 34;

/** The climb draws only its knight and its enemies. */
function drawHelpers(canvas: Canvas, atlas: Atlas): void {
  for (const body of canvas.arena.bodies) {
    if (!isAlly(body)) continue;
    const { x, y } = between(canvas, body);
    const sprite = canvas.air.put(spriteIn(atlas, body.type.sprite), x, y, body.radius / HELPER_RADIUS);
    if (Math.cos(body.facing) < 0) sprite.scale.x *= -1;
  }
}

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
  readonly #atlas: Atlas;
  readonly #effects: Effects;
  #nowMs = 0;

  constructor(atlas: Atlas, looks: Looks, climb: Climb) {
    const { left, top } = climb.level.bounds;
    this.#climb = climb;
    this.#looks = looks;
    this.#easel = this.layer.addChild(new Easel(atlas));
    this.#atlas = atlas;
    this.#effects = new Effects(atlas);
    this.layer.addChild(this.#effects.layer);
    // It draws in the arena's units, from the level's top left corner.
    this.layer.position.set(left * METRE, top * METRE);
    this.layer.scale.set(METRE / TILE);
  }

  present(event: ClimbEvent): void {
    const looks = this.#looks;
    let sound: Sound | undefined;
    if (event.type === 'struck') {
      const look = lookIn(looks.strikes, event.look);
      this.#effects.bloom(event, 'ring', look.colour, event.radius / DISC_RADIUS, 260);
      if (look.debris) this.#effects.burst(event, { ...look.debris, count: 6, reach: event.radius, ms: 420 });
      sound = look.sound;
    } else if (event.type === 'afflicted') {
      sound = lookIn(looks.statuses, event.look).sound;
    } else if (event.type === 'zoneOpened') {
      sound = lookIn(looks.zones, event.look).sound;
    } else if (event.type === 'dodged') {
      this.#say(event, 'Dodged', PLAYER_SHOT);
      sound = arenaSounds.dodge;
    } else if (event.type === 'warded') {
      this.#say(event, 'Protected', GOLD);
      sound = arenaSounds.blocked;
    } else if (event.type === 'hurt' && event.team === HEROES) {
      this.#say(event, `-${Math.max(1, Math.round(event.amount))}`, event.onArmour ? ARMOUR : HEALTH);
    }
    if (sound) audio.play(sound);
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
      drawHelpers(canvas, this.#atlas);
      drawStatuses(canvas);
      this.#shots.draw(canvas);
    });
    this.#effects.advance(elapsedMs);
  }

  #say({ x, y }: Point, text: string, colour: string): void {
    this.#effects.number({ x, y: y - OVERHEAD }, text, colour, WORD_SIZE);
  }
}
