import { Container } from 'pixi.js';
import type { Atlas } from '../../../../stage/atlas.ts';
import { spriteIn } from '../../../../stage/baked-pictures.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { lettering } from '../../../../stage/lettering.ts';
import { Puppet } from '../../../../stage/puppet.ts';
import { isDoorLocked } from '../../rules/board.ts';
import type { Encounter } from '../../rules/encounter.ts';
import type { Tile } from '../../rules/grid.ts';
import { asPickedUp } from '../../rules/hero.ts';
import { entryOf, isCarried, type Thing, typeOfCarried } from '../../rules/things.ts';
import { sceneryOf } from '../art.ts';
import { strengthOf } from '../words.ts';
import { centreOf, feetOf } from './geometry.ts';

const SIZES = { enemy: 0.78, block: 0.78, door: 0.82, portal: 0.8, passive: 0.56 };
/** From the number, to the tile's opposite corner. */
const EMBLEM = { size: 0.24, x: -57, y: -52 };
const ITEM_SIZE = 0.64;

export function badgeWith(atlas: Atlas, shape: string, text: string): Container {
  const badge = new Container();
  badge.addChild(atlas.sprite(shape, 0.38), lettering(text, text.length > 1 ? 30 : 33, CREAM));
  return badge;
}

export function lookOf({ content, board }: Encounter, thing: Thing, tile: Tile): string {
  if (thing.kind === 'door') return isDoorLocked(board) ? 'door' : 'door-open';
  const { obstacles } = sceneryOf(content, board.room);
  return entryOf(content, thing)?.sprite ?? obstacles[(tile + board.room) % obstacles.length] ?? 'rock';
}

/** The number shown is the one the hero would get, passives included. */
function badgeOf(encounter: Encounter, thing: Thing): { shape: string; text: string } | undefined {
  const { content, hero } = encounter;
  if (thing.kind === 'enemy') return { shape: 'badge-enemy', text: `${thing.value ?? '?'}` };
  if (thing.kind === 'portal') return { shape: 'badge-portal', text: `${thing.value}` };
  if (thing.kind === 'gold') return { shape: 'badge-gold', text: `${thing.value}` };
  if (!isCarried(thing)) return undefined;
  const { kind } = typeOfCarried(content, thing);
  const text = `${strengthOf(encounter, asPickedUp(content, hero, thing))}`;
  return { shape: `badge-${kind === 'pouch' ? 'gold' : kind}`, text };
}

function priceTag(atlas: Atlas, price: number): Container {
  const tag = new Container({ x: -29, y: 4 });
  const coin = atlas.sprite('coin', 0.24);
  const amount = lettering(`${price}`, 30, GOLD);
  coin.x = -17;
  amount.x = 13;
  tag.addChild(coin, amount);
  return tag;
}

/** A thing on the board: a puppet among the actors, and a number on a layer above them all. */
export class Piece {
  readonly puppet: Puppet;
  readonly label = new Container();
  readonly kind: Thing['kind'];
  readonly #atlas: Atlas;
  readonly #hover: number;

  constructor(atlas: Atlas, look: string, kind: Thing['kind'], tile: Tile) {
    const isLoot = !['enemy', 'block', 'door', 'portal'].includes(kind);
    this.kind = kind;
    this.#atlas = atlas;
    this.#hover = isLoot ? (kind === 'passive' ? 18 : 5) : 0;
    this.puppet = new Puppet(atlas, look, kind in SIZES ? SIZES[kind as keyof typeof SIZES] : ITEM_SIZE);
    this.puppet.position.copyFrom(feetOf(tile));
    this.puppet.breath = kind === 'enemy' || kind === 'portal' ? 0.03 : 0;
    this.label.position.copyFrom(centreOf(tile, 29, 28));
    if (kind === 'door' || kind === 'block') this.puppet.y += 8;
    if (isLoot || (kind === 'door' && look.endsWith('-open'))) this.#addBehind('glow', 0.85, -34, GOLD, 0.42);
    if (kind === 'passive') this.#addBehind('pedestal', 0.75, -32, '#ffffff', 1);
  }

  showValueOf(encounter: Encounter, thing: Thing): void {
    const badge = badgeOf(encounter, thing);
    if (badge) this.#relabel(badgeWith(this.#atlas, badge.shape, badge.text));
    if (thing.kind === 'portal') {
      const emblem = spriteIn(this.#atlas, encounter.content.portals.get(thing.id).emblem);
      const prize = this.label.addChild(new Container({ x: EMBLEM.x, y: EMBLEM.y }));
      prize.addChild(this.#atlas.sprite('badge-prize', 0.34), this.#atlas.sprite(emblem, EMBLEM.size));
    }
    if (thing.kind === 'passive')
      this.#relabel(priceTag(this.#atlas, encounter.content.passives.get(thing.id).price));
  }

  /** In mid-turn, an enemy's number runs ahead of the state that was last shown. */
  showEnemyValue(value: number): void {
    this.#relabel(badgeWith(this.#atlas, 'badge-enemy', `${value}`));
  }

  pose(nowMs: number): void {
    if (this.#hover > 0) this.puppet.lift = this.#hover + 2.5 * this.puppet.sway;
    this.puppet.zIndex = this.puppet.y;
    this.puppet.pose(nowMs);
  }

  destroy(): void {
    this.puppet.destroy({ children: true });
    this.label.destroy({ children: true });
  }

  #addBehind(name: string, scale: number, y: number, tint: string, alpha: number): void {
    const sprite = Object.assign(this.#atlas.sprite(name, scale), { y, tint, alpha });
    this.puppet.addChildAt(sprite, this.puppet.getChildIndex(this.puppet.body));
  }

  #relabel(content: Container): void {
    for (const old of this.label.removeChildren()) old.destroy({ children: true });
    this.label.addChild(content);
  }
}
