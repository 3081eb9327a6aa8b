import type { ComponentChildren } from 'preact';
import { Picture } from '../../../../ui/Icon.tsx';
import type { Content } from '../../rules/content-types.ts';
import type { Piece } from '../../rules/gear/outfit.ts';
import { iconOf } from '../pictures.ts';
import { rarityLook } from '../words.ts';
import './ItemTile.css';

type Shown = Pick<Piece, 'type' | 'rarity' | 'level'>;

/** "Rare Bow". */
export function titleOf(content: Content, { type, rarity }: Shown): string {
  return `${rarityLook(content, rarity).name} ${content.items.get(type).name}`;
}

/** "Rare Bow, level 4". */
export function labelOf(content: Content, piece: Shown): string {
  return `${titleOf(content, piece)}, level ${piece.level}`;
}

interface ItemTileProps {
  content: Content;
  piece: Shown;
  /** Marks to lay over it. */
  children?: ComponentChildren;
}

/** A square, `--tile` wide. */
export function ItemTile({ content, piece, children }: ItemTileProps) {
  const { colour, pips } = rarityLook(content, piece.rarity);
  return (
    <span class="item-tile" data-rarity={colour} style={{ '--rarity': `var(--${colour})` }}>
      <Picture src={iconOf(content.items.get(piece.type))} class="item-tile-icon" />
      <span class="spoken-only">{titleOf(content, piece)}, level </span>
      <span class="item-tile-level inked">{piece.level}</span>
      <span class="item-tile-pips" style={{ '--pips': pips }} />
      {children}
    </span>
  );
}
