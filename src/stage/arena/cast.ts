import { Container } from 'pixi.js';
import type { Point } from '../../engine/arena/geometry.ts';
import type { Arena } from '../../engine/arena/state.ts';
import type { Atlas } from '../atlas.ts';
import type { Particles } from '../particles.ts';
import { Puppet } from '../puppet.ts';
import { springOut } from '../timeline.ts';
import { Actor } from './actor.ts';
import { between, type Canvas } from './canvas.ts';
import { drawMarks } from './draw-marks.ts';
import { type Looks, lookIn } from './looks.ts';

/** A death can be announced a few frames after its body has gone, so its actor is kept this long. */
const KEPT_MS = 1000;
const DUST = '#d9d2f0';
const AFTERIMAGE_MS = 28;
const SPROUT_TICKS = 14;

/** Everything that stands on the floor, sorted by depth: bodies, the things in zones, and the game's props. */
export class Cast {
  readonly layer = new Container({ sortableChildren: true });
  readonly #atlas: Atlas;
  readonly #looks: Looks;
  readonly #actors = new Map<number, { actor: Actor; seenAtMs: number }>();
  readonly #standing = new Map<number, Puppet>();
  #props: Puppet[] = [];
  #nowMs = 0;

  constructor(atlas: Atlas, looks: Looks) {
    this.#atlas = atlas;
    this.#looks = looks;
  }

  /** It makes one for a body that has not been drawn yet. */
  actor(arena: Arena, id: number): Actor | undefined {
    const known = this.#actors.get(id)?.actor;
    const body = known ? undefined : arena.bodies.find((candidate) => candidate.id === id);
    if (!body) return known;
    const actor = new Actor(this.#atlas, this.#looks, body, this.#nowMs);
    actor.puppet.position.copyFrom(between({ alpha: 1 }, body));
    this.layer.addChild(actor.puppet);
    this.#actors.set(id, { actor, seenAtMs: this.#nowMs });
    return actor;
  }

  /** It stays until the room changes. */
  addProp(sprite: string, feet: Point, scale: number): Puppet {
    const puppet = this.#stand(sprite, feet, scale);
    this.#props.push(puppet);
    return puppet;
  }

  clear(): void {
    for (const child of this.layer.removeChildren()) child.destroy({ children: true });
    this.#actors.clear();
    this.#standing.clear();
    this.#props = [];
  }

  draw(canvas: Canvas, ground: Particles): void {
    const { arena, nowMs } = canvas;
    const isTimeForImage = Math.floor(nowMs / AFTERIMAGE_MS) > Math.floor(this.#nowMs / AFTERIMAGE_MS);
    this.#nowMs = nowMs;
    for (const { actor } of this.#actors.values()) actor.puppet.visible = false;
    for (const body of arena.bodies) {
      const actor = this.actor(arena, body.id);
      if (!actor) continue;
      this.#actors.set(body.id, { actor, seenAtMs: nowMs });
      actor.puppet.visible = true;
      const stepped = actor.pose(canvas);
      drawMarks(canvas, actor);
      if (stepped || (body.rush && isTimeForImage)) kickUpDust(ground, actor);
      if (body.rush && !body.rush.burrows && isTimeForImage) leaveImage(ground, actor);
    }
    for (const [id, { actor, seenAtMs }] of this.#actors) {
      if (nowMs - seenAtMs < KEPT_MS) continue;
      actor.puppet.destroy({ children: true });
      this.#actors.delete(id);
    }
    this.#drawStanding(canvas);
    for (const prop of this.#props) prop.pose(nowMs);
  }

  #stand(sprite: string, feet: Point, scale: number): Puppet {
    const puppet = this.layer.addChild(new Puppet(this.#atlas, sprite, scale));
    puppet.position.copyFrom(feet);
    puppet.zIndex = feet.y;
    return puppet;
  }

  #drawStanding({ arena, nowMs }: Canvas): void {
    for (const [id, puppet] of this.#standing) {
      if (arena.zones.some((zone) => zone.id === id)) continue;
      puppet.destroy({ children: true });
      this.#standing.delete(id);
    }
    for (const zone of arena.zones) {
      const { standing } = lookIn(this.#looks.zones, zone.type.look);
      if (!standing) continue;
      const scale = standing.scale ?? zone.radius / 50;
      const puppet = this.#standing.get(zone.id) ?? this.#stand(standing.sprite, zone, scale);
      this.#standing.set(zone.id, puppet);
      puppet.position.set(zone.x, zone.y + zone.radius * 0.7);
      puppet.zIndex = puppet.y;
      puppet.breath = 0.02;
      puppet.size = scale * (standing.scale ? 1 : springOut(Math.min(1, zone.ageTicks / SPROUT_TICKS)));
      puppet.pose(nowMs);
    }
  }
}

function kickUpDust(ground: Particles, { puppet, body }: Actor): void {
  const scale = body.radius / (body.rush ? 80 : 130);
  const flightX = -puppet.facing * 10 + (Math.random() - 0.5) * 16;
  ground.add(puppet, {
    sprite: 'puff',
    tint: DUST,
    scale,
    alpha: 0.5,
    grownFrom: 0.5,
    flightX,
    fall: -8,
    ms: 380,
  });
}

function leaveImage(ground: Particles, { puppet, heart }: Actor): void {
  const { look, size, facing, body } = puppet;
  ground.add(heart, {
    sprite: look,
    scale: size,
    aspect: facing,
    rotation: body.rotation,
    alpha: 0.45,
    tint: '#8fe9ff',
    ms: 200,
  });
}
