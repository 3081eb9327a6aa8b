import { Container } from 'pixi.js';
import type { Point } from '../../engine/arena/geometry.ts';
import type { Arena, Body } from '../../engine/arena/state.ts';
import type { Atlas } from '../atlas.ts';
import type { Particles } from '../particles.ts';
import { Puppet } from '../puppet.ts';
import { springOut } from '../timeline.ts';
import type { Actor } from './actor.ts';
import { between, type Canvas } from './canvas.ts';
import { drawMarks } from './draw-marks.ts';
import { kickUpDust } from './dust.ts';
import { type Looks, lookIn } from './looks.ts';

/** A death can be announced a few frames after its body has gone, so its actor is kept this long. */
const KEPT_MS = 1000;
const AFTERIMAGE_MS = 28;
const SPROUT_TICKS = 14;

/** The kind of actor that a body is shown as. */
export type Role = (body: Body) => new (atlas: Atlas, looks: Looks, body: Body, nowMs: number) => Actor;

/** Everything that stands on the floor, sorted by depth: bodies, the things in zones, and the game's props. */
export class Cast {
  readonly layer = new Container({ sortableChildren: true });
  readonly #atlas: Atlas;
  readonly #looks: Looks;
  readonly #role: Role;
  readonly #actors = new Map<number, { actor: Actor; seenAtMs: number }>();
  readonly #standing = new Map<number, Puppet>();
  #props: Puppet[] = [];
  #nowMs = 0;

  constructor(atlas: Atlas, looks: Looks, role: Role) {
    this.#role = role;
    this.#atlas = atlas;
    this.#looks = looks;
  }

  /** It makes one for a body that has not been drawn yet. */
  actor(arena: Arena, id: number): Actor | undefined {
    const known = this.#actors.get(id)?.actor;
    const body = known ? undefined : arena.bodies.find((candidate) => candidate.id === id);
    if (!body) return known;
    const actor = new (this.#role(body))(this.#atlas, this.#looks, body, this.#nowMs);
    actor.figure.position.copyFrom(between({ alpha: 1 }, body));
    this.layer.addChild(actor.figure);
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
    for (const { actor } of this.#actors.values()) actor.figure.visible = false;
    for (const body of arena.bodies) {
      const actor = this.actor(arena, body.id);
      if (!actor) continue;
      this.#actors.set(body.id, { actor, seenAtMs: nowMs });
      actor.figure.visible = true;
      actor.pose(canvas, ground);
      drawMarks(canvas, actor);
      if (body.rush && isTimeForImage) kickUpDust(ground, actor.figure, body);
      if (body.rush && !body.rush.burrows && isTimeForImage) leaveImage(ground, actor);
    }
    for (const [id, { actor, seenAtMs }] of this.#actors) {
      if (nowMs - seenAtMs < KEPT_MS) continue;
      actor.figure.destroy({ children: true });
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

function leaveImage(ground: Particles, { heart, likeness }: Actor): void {
  ground.add(heart, { ...likeness, alpha: 0.45, tint: '#8fe9ff', ms: 200 });
}
