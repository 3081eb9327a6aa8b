import { Container, type PointData } from 'pixi.js';
import { afterResistance } from '../../../../engine/core/assists.ts';
import type { Atlas } from '../../../../stage/atlas.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { lettering } from '../../../../stage/lettering.ts';
import { clueAt, foesOn, thingAt } from '../../rules/board.ts';
import type { Encounter } from '../../rules/encounter.ts';
import { attackCost, nextTargets } from '../../rules/forecast.ts';
import {
  DIRECTIONS,
  type Direction,
  neighbour,
  neighbours,
  OFFSETS,
  TILES,
  type Tile,
} from '../../rules/grid.ts';
import { refusalOf } from '../../rules/refusals.ts';
import { type Safety, survey } from '../../rules/survey.ts';
import type { Enemy } from '../../rules/things.ts';
import { rangeText } from '../words.ts';
import { centreOf } from './geometry.ts';
import { badgeWith } from './piece.ts';

/** What the player is pointing at. */
export interface Focus {
  cursor: Tile | undefined;
  /** A step here waits for a second press. */
  peril: Tile | undefined;
}

function clear(layer: Container): void {
  for (const mark of layer.removeChildren()) mark.destroy({ children: true });
}

/** All that is written on the board for the player: clues, flags, costs, targets and the next steps. */
export class Marks {
  /** These go under and over the pieces. */
  readonly under = new Container();
  readonly over = new Container();
  /** Between the pieces and their numbers. */
  readonly sights = new Container();
  readonly #atlas: Atlas;
  readonly #history = new Container();
  readonly #clues = new Container();
  readonly #steps = new Container();
  readonly #advice = new Container();
  readonly #focus = new Container();
  readonly #throbbing = new Set<Container>();

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
    this.under.addChild(this.#steps, this.#history);
    this.over.addChild(this.#clues, this.#advice, this.#focus);
  }

  show(encounter: Encounter): void {
    for (const layer of [this.#history, this.#clues]) clear(layer);
    this.hideAdvice();
    const safety = survey(encounter.board);
    this.#showHistory(encounter, safety);
    if (encounter.hero.health === 0) return;
    this.#showTargets(encounter);
    this.#showArchers(encounter);
    for (const direction of DIRECTIONS) this.#showStep(encounter, direction, safety);
  }

  /** Advice is about where the hero stands, so it goes while the hero moves. */
  hideAdvice(): void {
    clear(this.#steps);
    clear(this.#advice);
    clear(this.sights);
  }

  showFocus({ cursor, peril }: Focus): void {
    clear(this.#focus);
    if (cursor !== undefined) this.#add(this.#focus, this.#atlas.sprite('tile-cursor'), centreOf(cursor));
    if (peril !== undefined)
      this.#throb(this.#focus, this.#atlas.sprite('skull', 0.36), centreOf(peril, -22, -8));
  }

  pose(nowMs: number): void {
    for (const mark of this.#throbbing) {
      if (mark.destroyed) this.#throbbing.delete(mark);
      else mark.scale.set(1 + 0.07 * Math.sin(nowMs / 170));
    }
  }

  #add<Mark extends Container>(layer: Container, mark: Mark, at: PointData): Mark {
    mark.position.copyFrom(at);
    return layer.addChild(mark);
  }

  #throb(layer: Container, mark: Container, at: PointData): void {
    this.#throbbing.add(this.#add(layer, new Container({ children: [mark] }), at));
  }

  #showHistory({ board }: Encounter, safety: Safety[]): void {
    for (const tile of board.stains)
      this.#add(this.#history, this.#atlas.sprite('stain'), centreOf(tile, 2, 14)).alpha = 0.27;
    for (const tile of board.flags)
      this.#add(this.#history, this.#atlas.sprite('flag', 0.6), centreOf(tile, 4, -3));
    for (const tile of TILES) {
      const clue = clueAt(board, tile);
      const corner = centreOf(tile, -30, 27);
      if (safety[tile] === 'mined' && !board.flags.includes(tile))
        this.#add(this.#history, this.#atlas.sprite('mine', 0.56), centreOf(tile));
      if (board.blind && board.stood[tile])
        this.#add(this.#history, this.#atlas.sprite('footprints'), centreOf(tile)).alpha = 0.3;
      if (clue === 0) this.#add(this.#history, lettering('0', 30, CREAM), corner).alpha = 0.34;
      else if (clue) this.#add(this.#clues, badgeWith(this.#atlas, 'badge-clue', `${clue}`), corner);
    }
  }

  #showStep(encounter: Encounter, direction: Direction, safety: Safety[]): void {
    const { board } = encounter;
    const tile = neighbour(board.heroTile, direction);
    if (tile === undefined || refusalOf(encounter, { type: 'move', direction })) return;
    const thing = thingAt(board, tile);
    const mark = (sprite: string) => this.#add(this.#steps, this.#atlas.sprite(sprite), centreOf(tile));

    if (thing?.kind === 'enemy') {
      mark('tile-attack');
      this.#showCost(encounter, thing, tile);
    } else if (safety[tile] === 'suspect' || safety[tile] === 'mined') {
      mark('tile-suspect');
      if (safety[tile] === 'suspect' && !board.flags.includes(tile))
        this.#add(this.#steps, lettering('?', 48, GOLD), centreOf(tile));
    } else if (!board.flags.includes(tile)) {
      mark('tile-step');
      if (!thing) mark('pointer').rotation = Math.atan2(OFFSETS[direction].y, OFFSETS[direction].x);
    }
  }

  #showCost(encounter: Encounter, enemy: Enemy, tile: Tile): void {
    const cost = attackCost(encounter, enemy);
    const text = `${cost.min === cost.max ? '−' : ''}${rangeText(cost)}`;
    if (cost.max === 0) this.#tag(tile, 'plate-free', 'Free');
    else this.#tag(tile, 'plate-cost', text, cost.max >= encounter.hero.health ? 'skull' : 'heart');
  }

  /** An archer's toll comes on top of every other cost. Beside the hero, its tag gives the attack's instead. */
  #showArchers({ content, board, resistancePercent }: Encounter): void {
    for (const { tile, enemy } of foesOn(board)) {
      const type = content.enemies.get(enemy.id);
      if (type.kind !== 'archer' || neighbours(board.heroTile).includes(tile)) continue;
      this.#tag(tile, 'plate-cost', `−${afterResistance(type.shotDamage, resistancePercent)}/turn`);
    }
  }

  #tag(tile: Tile, plate: string, text: string, icon?: string): void {
    const tag = this.#add(this.#advice, new Container(), centreOf(tile, 0, -56));
    const backing = tag.addChild(this.#atlas.sprite(plate, 0.52));
    const words = tag.addChild(lettering(text, 30, CREAM));
    backing.width = Math.max(backing.width, words.width + (icon ? 30 : 10));
    if (!icon) return;
    words.x = -11;
    tag.addChild(this.#atlas.sprite(icon, 0.24)).x = words.width / 2 - 4;
  }

  #showTargets(encounter: Encounter): void {
    const { arrow, fire } = nextTargets(encounter);
    for (const tile of arrow) this.#throb(this.sights, this.#atlas.sprite('reticle', 0.82), centreOf(tile));
    for (const tile of fire)
      this.#throb(this.#advice, this.#atlas.sprite('fireball', 0.26), centreOf(tile, -31, 28));
  }
}
