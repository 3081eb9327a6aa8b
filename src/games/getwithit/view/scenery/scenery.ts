import { Container, type Sprite } from 'pixi.js';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Pictures } from '../../../../stage/backdrop/props.ts';
import type { LevelData, Slab } from '../../rules/level-schema.ts';
import { Foreground, Motes } from './backdrop/air.ts';
import { Layer } from './backdrop/layer.ts';
import { snapped, WITH_TEXTURES } from './canvases.ts';
import { Cells } from './cells.ts';
import { PALETTES } from './palettes.ts';
import { PLACES } from './places/places.ts';
import { dressingIn, LONGEST_STRUT, namedPropsIn } from './props/dressing.ts';
import { Ornaments, PropTextures } from './props/ornaments.ts';
import { RockPainter } from './rock/chunks.ts';
import { inUnits, terrainOf } from './rock/terrain.ts';
import { type SlabKind, Slabs } from './slabs.ts';
import { VIEW } from './units.ts';

/** Backdrops are composed for a view that has the knight's first footing here. */
const START_IN_VIEW = { x: VIEW.width / 2, y: 470 };

/** All of a level's picture that takes no part in play. */
export class LevelScenery {
  /** In screen space, behind everything. */
  readonly far = new Container();
  /** In world space. The caller moves it with the camera. */
  readonly ground = new Container();
  /** In screen space, over the actors. */
  readonly near = new Container();
  readonly #resolution: number;
  readonly #start: Point;
  readonly #textures: PropTextures;
  readonly #layers: Layer[];
  readonly #motes: Motes;
  readonly #foreground: Foreground;
  readonly #slabs: Slabs;
  readonly #rock = new Container();
  readonly #chunks: Cells<Sprite>;
  readonly #props: Cells<Ornaments>;
  #nowMs = 0;

  /** `resolution` is canvas pixels to the view unit. Drawing is quickest when it is exactly the screen's. */
  constructor(art: Pictures, level: LevelData, resolution: number) {
    const place = PLACES[level.scenery];
    const palette = PALETTES[level.scenery];
    const terrain = terrainOf(level.rocks);
    this.#resolution = resolution;
    this.#start = inUnits(level.start);
    this.#textures = new PropTextures(art, resolution);
    this.#slabs = new Slabs(palette, resolution);
    this.#layers = place.layers.map((plan) => new Layer(plan, art, this.#textures, resolution));
    this.#motes = new Motes(palette.mote, place.wind);
    this.#foreground = new Foreground(place.strand, resolution);
    const furniture = new Container();
    this.far.addChild(...this.#layers.map(({ container }) => container), this.#motes.container);
    this.ground.addChild(this.#rock, furniture);
    this.near.addChild(this.#foreground.container);

    const painter = new RockPainter(terrain, palette, place.stonework, resolution);
    this.#chunks = new Cells({
      spill: 0,
      make: (area) => {
        const chunk = painter.bake(area);
        return chunk && this.#rock.addChild(chunk);
      },
      show: (chunk, isInView) => {
        chunk.visible = isInView;
      },
      discard: (chunk) => chunk.destroy(WITH_TEXTURES),
    });
    this.#props = new Cells({
      // No prop or glow reaches as far as the longest strut.
      spill: LONGEST_STRUT,
      make: (area) => {
        const props = [
          ...dressingIn(area, level, terrain, place.dressing),
          ...namedPropsIn(area, level, terrain),
        ];
        if (props.length === 0) return undefined;
        const ornaments = new Ornaments(this.#textures);
        for (const prop of props) ornaments.addProp(prop, palette.ambient);
        furniture.addChild(ornaments.container);
        return ornaments;
      },
      show: (ornaments, isInView) => {
        ornaments.container.visible = isInView;
        if (isInView) ornaments.animate(this.#nowMs);
      },
      discard: ({ container }) => container.destroy({ children: true }),
    });
  }

  /** `corner` is the view's top left, in world units. Holding `nowMs` still stops all idle motion. */
  draw(corner: Point, nowMs: number): void {
    this.#nowMs = nowMs;
    const travel = {
      x: corner.x + START_IN_VIEW.x - this.#start.x,
      y: corner.y + START_IN_VIEW.y - this.#start.y,
    };
    for (const layer of this.#layers) layer.draw(travel, nowMs);
    this.#motes.draw(travel, nowMs);
    this.#foreground.draw(travel);
    // The nudge, of half a pixel at most, lands the chunks on whole pixels once the camera has moved them.
    this.#rock.position.set(
      corner.x - snapped(corner.x, this.#resolution),
      corner.y - snapped(corner.y, this.#resolution),
    );
    this.#chunks.follow(corner);
    this.#props.follow(corner);
  }

  /** A new sprite, anchored at its centre and not turned. Its texture lasts as long as this scenery. */
  slab(slab: Slab, kind: SlabKind): Sprite {
    return this.#slabs.sprite(slab, kind);
  }

  destroy(): void {
    this.#chunks.clear();
    this.#props.clear();
    for (const part of [...this.#layers, this.#motes, this.#foreground]) part.destroy();
    for (const container of [this.far, this.ground, this.near]) container.destroy({ children: true });
    this.#slabs.destroy();
    this.#textures.destroy();
  }
}
