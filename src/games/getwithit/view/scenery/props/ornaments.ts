// Sprites that stand, sway, turn or burn, for the ground and the backdrop alike.

import { Container, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../../../../../engine/arena/geometry.ts';
import { FEET, SPRITE_UNITS } from '../../../../../stage/art.ts';
import type { Pictures } from '../../../../../stage/backdrop/props.ts';
import { Brush } from '../../../../../stage/brush.ts';
import { faded, INK, mix } from '../../../../../stage/colours.ts';
import { textureFrom } from '../../../../../stage/sheet.ts';
import { hazed } from '../canvases.ts';
import { type PlacedProp, PROP_HEIGHT, propKindOf } from './catalogue.ts';

export type Motion = 'still' | 'flicker' | 'sway' | 'toll' | 'spin' | 'counterspin';

/** Its point is the one it moves about: the foot of a flame, the top of a bell, the middle of a cog. */
export interface Ornament extends Point {
  picture: string;
  scale: number;
  motion: Motion;
  /** A translucent colour laid over it. */
  haze?: string;
}

const TOP = FEET - PROP_HEIGHT / SPRITE_UNITS;
const PIVOTS: Record<Motion, number> = {
  still: FEET,
  flicker: 0.8,
  sway: TOP,
  toll: TOP,
  spin: 0.5,
  counterspin: 0.5,
};
const SPIN_RADIANS_PER_SECOND = 0.25;
const HAZE = { prop: 0.3, sign: 0.08 };
const ROD = { width: 9, iron: '#6f77a8' };
const GLOW = { pixels: 128, strength: 0.42 };

function move(sprite: Sprite, { motion, scale, x, y }: Ornament, base: number, nowMs: number): void {
  const seconds = nowMs / 1000;
  const phase = x * 0.37 + y * 0.11;
  if (motion === 'flicker') {
    const stretch = 1 + 0.08 * Math.sin(seconds * 11 + phase) + 0.05 * Math.sin(seconds * 17.3 + phase * 2);
    sprite.scale.set((base * scale) / stretch, base * scale * stretch);
    sprite.rotation = 0.08 * Math.sin(seconds * 6.1 + phase);
  } else if (motion === 'sway') sprite.rotation = 0.035 * Math.sin(seconds * 1.4 + phase);
  else if (motion === 'toll') sprite.rotation = 0.16 * Math.sin(seconds * 1.5 + phase);
  else if (motion === 'spin') sprite.rotation = (seconds * SPIN_RADIANS_PER_SECOND) / scale;
  else if (motion === 'counterspin') sprite.rotation = (-seconds * SPIN_RADIANS_PER_SECOND) / scale;
}

/** Rasterises each picture once for each size and haze that it is wanted in. */
export class PropTextures {
  readonly #pictures: Pictures;
  readonly #resolution: number;
  readonly #textures = new Map<string, Texture>();

  constructor(pictures: Pictures, resolution: number) {
    this.#pictures = pictures;
    this.#resolution = resolution;
  }

  picture(name: string, scale: number, haze?: string): Texture {
    // Small pictures get pixels to spare, as they turn and stretch. Rounding lets near sizes share a texture.
    const pixels = (Math.ceil(scale * this.#resolution * (scale < 1 ? 1.4 : 1) * 2) / 2) * SPRITE_UNITS;
    return this.#cached(`${name} ${pixels} ${haze}`, () => hazed(this.#pictures, name, pixels, haze));
  }

  glow(colour: string): Texture {
    return this.#cached(colour, () => {
      const brush = new Brush(GLOW.pixels, GLOW.pixels);
      const radius = GLOW.pixels / 2;
      brush.glow(radius, radius, radius, colour, GLOW.strength);
      return brush.canvas;
    });
  }

  /** A slice of an iron rod that runs rightward, to be stretched. */
  rod(ambient: string): Texture {
    return this.#cached(`rod ${ambient}`, () => {
      const brush = new Brush(ROD.width, ROD.width, 2);
      const middle = `M0 ${ROD.width / 2}H${ROD.width}`;
      brush.stroke(middle, mix(INK, ambient, HAZE.prop), ROD.width);
      brush.stroke(middle, mix(ROD.iron, ambient, HAZE.prop), ROD.width / 3);
      return brush.canvas;
    });
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
  }

  #cached(key: string, paint: () => HTMLCanvasElement): Texture {
    const known = this.#textures.get(key);
    if (known) return known;
    const texture = textureFrom(paint(), 1);
    this.#textures.set(key, texture);
    return texture;
  }
}

export class Ornaments {
  readonly container = new Container();
  readonly #textures: PropTextures;
  readonly #moving: { sprite: Sprite; ornament: Ornament }[] = [];

  constructor(textures: PropTextures) {
    this.#textures = textures;
  }

  add(ornament: Ornament): Sprite {
    const { picture, scale, haze, motion, x, y } = ornament;
    const texture = this.#textures.picture(picture, scale, haze);
    const anchor = { x: 0.5, y: PIVOTS[motion] };
    const sprite = new Sprite({ texture, x, y, anchor, scale: (scale * SPRITE_UNITS) / texture.width });
    if (motion !== 'still') this.#moving.push({ sprite, ornament });
    return this.container.addChild(sprite);
  }

  /** With its glow behind it and its flame in front, if it has them. */
  addProp({ name, foot, size, turn, facing, strut }: PlacedProp, ambient: string): void {
    const kind = propKindOf(name);
    const scale = kind.scale * size;
    const { light } = kind;
    const heart = { x: foot.x + (light?.x ?? 0) * scale * facing, y: foot.y + (light?.y ?? 0) * scale };
    if (light) {
      const texture = this.#textures.glow(light.colour);
      const glowScale = (2 * light.radius * scale) / texture.width;
      this.container.addChild(new Sprite({ texture, ...heart, anchor: 0.5, scale: glowScale }));
    }
    if (strut) {
      const texture = this.#textures.rod(ambient);
      const rod = new Sprite({
        texture,
        ...foot,
        anchor: { x: 0, y: 0.5 },
        rotation: Math.atan2(strut.y, strut.x),
      });
      rod.setSize(Math.hypot(strut.x, strut.y), ROD.width);
      this.container.addChild(rod);
    }
    const sprite = this.add({
      picture: name,
      x: foot.x,
      y: kind.hangs ? foot.y - PROP_HEIGHT * scale : foot.y,
      scale,
      motion: kind.hangs ? 'sway' : 'still',
      haze: faded(ambient, kind.isSign ? HAZE.sign : HAZE.prop),
    });
    sprite.rotation = turn;
    sprite.scale.x *= facing;
    if (light?.flame) {
      this.add({
        ...heart,
        picture: light.flame.picture,
        scale: light.flame.scale * scale,
        motion: 'flicker',
      });
    }
  }

  animate(nowMs: number): void {
    for (const { sprite, ornament } of this.#moving)
      move(sprite, ornament, SPRITE_UNITS / sprite.texture.width, nowMs);
  }
}
