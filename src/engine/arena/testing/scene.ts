import { openStream } from '../../core/random.ts';
import { Kit } from '../../effects/kit.ts';
import { perform } from '../../effects/traits.ts';
import { heroOf, originOf } from '../bodies.ts';
import { linkLayout } from '../content.ts';
import { cueFor, happening } from '../cues.ts';
import type { ArenaEvent } from '../events.ts';
import type { Point } from '../geometry.ts';
import { launch } from '../launch.ts';
import { arenaSchema } from '../saving.ts';
import { spawnEnemy } from '../spawning.ts';
import { type Arena, type Body, NOBODY, type Recipe, type World } from '../state.ts';
import { newArena, stepArena } from '../step.ts';
import { worldOf } from '../world.ts';
import { contentOf, type Data, type Entries, language } from './content.ts';

/** The hero is at (120, 168). `a`, `b` and `c` are 3, 5 and 7 tiles to the right, and the wall is at 768. */
const ROW_OF_THREE = `
  ................
  ................
  ................
  ..@..a.b.c......
  ................
  ................
  ................`;

export interface Staging extends Entries {
  /** Tiles, with "@" for the hero and a letter for each enemy. One with no entry in `enemies` is a dummy. */
  room?: string;
  /** The hero's own fields. The hero holds all the `gear`, at `rank`. */
  hero?: Data;
  rank?: number;
  /** Each is the names of its enemies. */
  waves?: string[][];
  seed?: string;
}

/** A recipe by the names of its parts. The shot is `bolt`, unless another is named. */
export interface Gun {
  shot?: string;
  spells?: string[];
  payload?: Gun[];
}

export class Scene {
  readonly content: ReturnType<typeof contentOf>;
  readonly events: (ArenaEvent & { tick: number })[] = [];
  readonly world: World;
  #schema: ReturnType<typeof arenaSchema> | undefined;

  constructor(content: Scene['content'], arena: Arena) {
    this.content = content;
    this.world = worldOf(content, arena, (event) => this.events.push({ ...event, tick: arena.tick }));
  }

  get arena(): Arena {
    return this.world.arena;
  }

  get hero(): Body {
    return heroOf(this.arena);
  }

  all(name: string): Body[] {
    return this.arena.bodies.filter(({ type }) => type.name === name);
  }

  the(name: string): Body {
    const [body] = this.all(name);
    if (!body) throw new RangeError(`there is no ${name} in the room`);
    return body;
  }

  /** It is ready to attack at once. */
  spawn(name: string, at: Point): Body {
    const body = spawnEnemy(
      this.world,
      { type: this.content.bodies.get(`test:${name}`), armoured: false },
      at,
    );
    body.timers.rest = 0;
    return body;
  }

  play(ticks: number, control: (hero: Body) => void = () => {}): this {
    for (let tick = 0; tick < ticks; tick++) stepArena(this.world, control);
    return this;
  }

  /** One tick, which starts with a body doing these actions where `other` is, or else where it is itself. */
  act(self: Body, other: Body | undefined, ...actions: Data[]): this {
    const linked = language.linkActions(language.actionsField.parse(actions));
    return this.play(1, () => {
      perform(linked, cueFor(this.world, originOf(self), self, happening(other ?? self, [], other)));
    });
  }

  /** The hero acts, with the enemy `a` as the other party. */
  do(...actions: Data[]): this {
    return this.act(this.hero, this.all('a')[0], ...actions);
  }

  recipeOf({ shot = 'bolt', spells = [], payload = [] }: Gun): Recipe {
    return {
      type: this.content.shots.get(`test:${shot}`),
      spells: spells.map((name) => this.content.spells.get(`test:${name}`)),
      payload: payload.map((gun) => this.recipeOf(gun)),
    };
  }

  /** One tick, which starts with a body firing from its centre. */
  fire(gun: Gun = {}, angle = 0, shooter = this.hero): this {
    return this.play(1, () => {
      const muzzle = { x: shooter.x, y: shooter.y, angle, spared: NOBODY, generation: 0 };
      launch(this.world, this.recipeOf(gun), originOf(shooter), muzzle);
    });
  }

  seen<Type extends ArenaEvent['type']>(type: Type) {
    return this.events.filter((event) => event.type === type) as (ArenaEvent & {
      type: Type;
      tick: number;
    })[];
  }

  /** The health that each has lost. */
  lost(...names: string[]): number[] {
    return names.map((name) => this.the(name).maxHealth - this.the(name).health);
  }

  /** A copy, made as a saved game is. It throws if the state is one that a save cannot hold. */
  restored(): Scene {
    this.#schema ??= arenaSchema(this.content, {
      layout: () => this.arena.layout,
      held: (id) => this.content.spells.find(id) ?? this.content.gear.find((type) => type.id === id),
    });
    return new Scene(this.content, this.#schema.parse(JSON.parse(JSON.stringify(this.arena))));
  }
}

export function layoutOf(room: string) {
  const rows = room
    .trim()
    .replace(/[@a-z]/g, '.')
    .split(/\s+/);
  return linkLayout({ id: 'test:room', name: 'Room', formerIds: [], rows });
}

/** The hero has 100 health, and aims to the right. */
export function scene(staging: Staging = {}): Scene {
  const { room = ROW_OF_THREE, rank = 0, waves = [], seed = 'scene' } = staging;
  const marks = [...room.replace(/\s/g, '')];
  const dummies = marks.filter((mark) => /[a-z]/.test(mark)).map((mark) => [mark, {}]);
  const content = contentOf({
    ...staging,
    enemies: { ...Object.fromEntries(dummies), ...staging.enemies },
    allies: { hero: { health: 100, speed: 240, ...staging.hero }, ...staging.allies },
  });
  const layout = layoutOf(room);
  const type = content.bodies.get('test:hero');
  const kit = new Kit([type, ...content.gear].map((held) => ({ type: held, rank })));
  const arena = newArena({
    layout,
    luck: openStream(seed, 'fight'),
    menace: { vigour: 1, power: 1, kit: new Kit([]) },
    waves: waves.map((wave) =>
      wave.map((name) => ({ type: content.bodies.get(`test:${name}`), armoured: false })),
    ),
    hero: { type, kit, health: type.health, at: layout.terrain.centreOf(marks.indexOf('@')) },
  });
  const staged = new Scene(content, arena);
  staged.hero.aimX += 100;
  marks.forEach((mark, tile) => {
    if (/[a-z]/.test(mark)) staged.spawn(mark, layout.terrain.centreOf(tile));
  });
  return staged;
}

/** Gear with these rules, or with these modifiers. */
export const ruled = (...rules: Data[]) => ({ gear: { charm: { rules } } });
export const modified = (...modifiers: Data[]) => ({ gear: { charm: { modifiers } } });

/** An action whose only trace is in the purse, so that `arena.coins` counts how often it was done. */
export const COUNT = { do: 'gain', what: 'coin', amount: 1 };
