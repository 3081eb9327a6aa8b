// What is in the air: specks behind the actors, and strands and the vignette in front of them.

import { Container, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../../../../../engine/arena/geometry.ts';
import { clamp } from '../../../../../engine/core/maths.ts';
import { openStream } from '../../../../../engine/core/random.ts';
import { Brush, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded } from '../../../../../stage/colours.ts';
import { textureFrom } from '../../../../../stage/sheet.ts';
import { fittedBrush, spriteOf, WITH_TEXTURES, wrapped } from '../canvases.ts';
import { VIEW } from '../units.ts';
import { paintChain } from './architecture.ts';

export type Strand = 'chain' | 'vine' | 'rope';

const SILHOUETTE = '#150c2b';
const VIGNETTE = { clear: 0.62, full: 1.45, opacity: 0.55 };
const MOTES = { count: 26, radius: 5, parallax: 0.8 };
const STRAND = { width: 48, length: 300, parallax: 1.3, period: { x: 2100, y: 760 } };
/** Where their tips are when a level starts. */
const STRAND_TIPS = [
  { x: 345, y: 140 },
  { x: 935, y: 110 },
  { x: 1600, y: 150 },
  { x: 150, y: -240 },
  { x: 1180, y: -200 },
];
/** A strand fades out as its tip comes down the view, well before it reaches the knight. */
const STRAND_FADE = { from: 160, to: 250 };

function paintStrand(brush: Brush, strand: Strand): void {
  const [x, tip] = [STRAND.width / 2, STRAND.length - 8];
  if (strand === 'chain') {
    brush.at({ x, y: 8, scale: 1.5 }, () => paintChain(brush, { x: 0, y: 0 }, 190, SILHOUETTE));
  } else if (strand === 'rope') {
    for (let y = 0; y < tip - 44; y += 8) brush.stroke(`M${x - 2} ${y + 6}l4-6`, SILHOUETTE, 5.5);
    brush.fill(oval(x, tip - 44, 9, 8), SILHOUETTE);
    brush.fill(`M${x - 5} ${tip - 38}q-7 16-8 36l7-6l2 9l4-8l4 8l2-9l7 6q-1-20-8-36Z`, SILHOUETTE);
  } else {
    brush.stroke(`M${x} 0q10 36 0 72t0 72t0 72t0 66`, SILHOUETTE, 5);
    for (let y = 12, side = 1; y < tip - 14; y += 19, side = -side) {
      brush.fill(`M${x} ${y}q${side * 20}-4 ${side * 21} 19q${side * -19} 1 ${side * -21}-19Z`, SILHOUETTE);
    }
  }
}

function vignette(resolution: number): Sprite {
  const brush = fittedBrush({ width: VIEW.width, height: VIEW.height }, resolution);
  brush.context.transform(VIEW.width / 2, 0, 0, VIEW.height / 2, VIEW.width / 2, VIEW.height / 2);
  const gradient = brush.context.createRadialGradient(0, 0, VIGNETTE.clear, 0, 0, VIGNETTE.full);
  [0, 0.4, 1].forEach((share, stop) => {
    gradient.addColorStop(stop / 2, faded(SILHOUETTE, VIGNETTE.opacity * share));
  });
  brush.fill(rounded({ x: -1, y: -1, width: 2, height: 2 }, 0), gradient);
  return spriteOf(brush.canvas, resolution);
}

export class Foreground {
  readonly container = new Container();
  readonly #strands: { sprite: Sprite; tip: Point }[];

  constructor(strand: Strand, resolution: number) {
    this.#strands = STRAND_TIPS.map((tip) => {
      const brush = new Brush(STRAND.width, STRAND.length, resolution);
      paintStrand(brush, strand);
      const sprite = this.container.addChild(spriteOf(brush.canvas, resolution));
      sprite.anchor.set(0.5, 1);
      return { sprite, tip };
    });
    this.container.addChild(vignette(resolution));
  }

  draw(travel: Point): void {
    for (const { sprite, tip } of this.#strands) {
      sprite.x = wrapped(tip.x + STRAND.width - travel.x * STRAND.parallax, STRAND.period.x) - STRAND.width;
      sprite.y = wrapped(tip.y - travel.y * STRAND.parallax, STRAND.period.y);
      sprite.alpha = clamp((STRAND_FADE.to - sprite.y) / (STRAND_FADE.to - STRAND_FADE.from), 0, 1);
      sprite.visible = sprite.alpha > 0;
    }
  }

  destroy(): void {
    this.container.destroy(WITH_TEXTURES);
  }
}

export class Motes {
  readonly container = new Container();
  readonly #motes: { sprite: Sprite; home: Point; pace: number }[];
  readonly #wind: Point;
  readonly #texture: Texture;

  /** `wind` is in units a second. */
  constructor(colour: string, wind: Point) {
    this.#wind = wind;
    const { radius } = MOTES;
    const brush = new Brush(2 * radius, 2 * radius, 2);
    brush.glow(radius, radius, radius, colour, 0.6);
    brush.fill(oval(radius, radius, 1.6), colour);
    this.#texture = textureFrom(brush.canvas, 1);
    const stream = openStream('scenery', 'motes');
    this.#motes = Array.from({ length: MOTES.count }, () => {
      const pace = scatter(stream, 0.5, 1.2);
      const sprite = this.container.addChild(new Sprite({ texture: this.#texture, scale: pace / 2 }));
      return {
        sprite,
        pace,
        home: { x: scatter(stream, 0, VIEW.width), y: scatter(stream, 0, VIEW.height) },
      };
    });
  }

  draw(travel: Point, nowMs: number): void {
    const seconds = nowMs / 1000;
    for (const { sprite, home, pace } of this.#motes) {
      const waver = Math.sin(seconds * pace + home.x);
      const x = home.x + this.#wind.x * pace * seconds + 14 * waver - travel.x * MOTES.parallax;
      const y = home.y + this.#wind.y * pace * seconds - travel.y * MOTES.parallax;
      sprite.position.set(wrapped(x, VIEW.width), wrapped(y, VIEW.height));
      sprite.alpha = 0.45 + 0.25 * waver;
    }
  }

  destroy(): void {
    this.container.destroy({ children: true });
    this.#texture.destroy(true);
  }
}
