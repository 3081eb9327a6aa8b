import { Container, Sprite, Texture } from 'pixi.js';
import type { Atlas } from '../../../../stage/atlas.ts';
import { spriteIn } from '../../../../stage/baked-pictures.ts';
import { INK } from '../../../../stage/colours.ts';
import { Effects } from '../../../../stage/effects.ts';
import { Puppet } from '../../../../stage/puppet.ts';
import { textureFrom } from '../../../../stage/sheet.ts';
import { Timeline } from '../../../../stage/timeline.ts';
import { thingAt } from '../../rules/board.ts';
import type { Encounter } from '../../rules/encounter.ts';
import { columnOf, TILES, type Tile } from '../../rules/grid.ts';
import { sceneryOf } from '../art.ts';
import { FLOOR_RESOLUTION, paintFloor } from './floor.ts';
import { FLOOR, feetOf, OVERHANG, RIM } from './geometry.ts';
import { Marks } from './marks.ts';
import { lookOf, Piece } from './piece.ts';

const HERO_SIZE = 0.88;

/** The board as a picture. `show` draws any state from nothing; the director only animates between states. */
export class BoardScene {
  readonly root = new Container();
  readonly atlas: Atlas;
  readonly hero: Puppet;
  readonly marks: Marks;
  readonly effects: Effects;
  /** What a turn waits for. It runs faster when presses are queued behind it. */
  readonly timeline = new Timeline();
  /** Covers the floor between rooms. */
  readonly curtain = new Sprite({
    texture: Texture.WHITE,
    tint: INK,
    width: FLOOR,
    height: FLOOR,
    visible: false,
  });
  readonly pieces = new Map<Tile, Piece>();
  readonly #floor = new Sprite({ x: -RIM, y: -RIM });
  readonly #actors = new Container({ sortableChildren: true });
  readonly #labels = new Container();
  #floorTexture: Texture | undefined;
  #room: number | undefined;

  constructor(atlas: Atlas) {
    this.atlas = atlas;
    this.marks = new Marks(atlas);
    this.effects = new Effects(atlas);
    this.hero = this.#actors.addChild(new Puppet(atlas, 'hero', HERO_SIZE));
    const glow = Object.assign(atlas.sprite('glow', 1.25), { y: -30, tint: '#ffe9a0', alpha: 0.38 });
    this.hero.addChildAt(glow, 0);
    const { under, sights, over } = this.marks;
    this.root.addChild(
      this.#floor,
      under,
      this.#actors,
      sights,
      this.#labels,
      over,
      this.curtain,
      this.effects.layer,
    );
    this.root.once('destroyed', () => this.#floorTexture?.destroy(true));
  }

  show(encounter: Encounter): void {
    const { content, hero, board } = encounter;
    if (board.room !== this.#room) {
      this.#room = board.room;
      const old = this.#floorTexture;
      this.#floorTexture = textureFrom(
        paintFloor(sceneryOf(content, board.room), board.seed, board.room),
        FLOOR_RESOLUTION,
      );
      this.#floor.texture = this.#floorTexture;
      old?.destroy(true);
      this.hero.facing = 1;
    }
    for (const tile of TILES) this.#showTile(encounter, tile);

    const alive = hero.health > 0;
    Object.assign(this.hero, {
      look: alive ? 'hero' : 'grave',
      breath: alive ? 0.03 : 0,
      alpha: 1,
      lift: 0,
      stretch: 1,
    });
    this.hero.position.copyFrom(feetOf(board.heroTile));
    this.hero.scale.set(1);
    this.hero.body.rotation = 0;
    this.marks.show(encounter);
  }

  /** Takes a piece off the board. The caller may animate it, and then destroys it. */
  lift(tile: Tile): Piece | undefined {
    const piece = this.pieces.get(tile);
    this.pieces.delete(tile);
    return piece;
  }

  advance(elapsedMs: number, haste: number): void {
    this.timeline.advance(elapsedMs * haste);
    this.effects.advance(elapsedMs);
    const { nowMs } = this.effects.timeline;
    const { x, y } = this.effects.shakeOffset;
    this.root.position.set(RIM + OVERHANG + x, RIM + OVERHANG + y);
    // The hero is in front of whatever shares the tile, the door included.
    this.hero.zIndex = this.hero.y + 10;
    this.hero.pose(nowMs);
    this.marks.pose(nowMs);
    for (const piece of this.pieces.values()) piece.pose(nowMs);
  }

  #place(piece: Piece, tile: Tile): Piece {
    this.pieces.set(tile, piece);
    this.#actors.addChild(piece.puppet);
    this.#labels.addChild(piece.label);
    return piece;
  }

  #showTile(encounter: Encounter, tile: Tile): void {
    const { board } = encounter;
    const thing = thingAt(board, tile);
    const look = thing && spriteIn(this.atlas, lookOf(encounter, thing, tile));
    const standing = this.pieces.get(tile);
    if (standing?.puppet.look !== look || standing.kind !== thing?.kind) this.lift(tile)?.destroy();
    if (!thing || !look) return;

    const piece = this.pieces.get(tile) ?? this.#place(new Piece(this.atlas, look, thing.kind, tile), tile);
    piece.showValueOf(encounter, thing);
    // Underfoot, its number would look like the hero's own.
    piece.label.visible = tile !== board.heroTile;
    if (thing.kind === 'enemy') piece.puppet.facing = columnOf(board.heroTile) > columnOf(tile) ? 1 : -1;
  }
}
