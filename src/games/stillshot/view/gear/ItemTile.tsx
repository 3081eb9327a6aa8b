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

export function Tile({
  content,
  piece,
  title,
  picture,
  children,
}: ItemTileProps & { title: string; picture?: string }) {
  const { colour, pips } = rarityLook(content, piece.rarity);
  return (
    <span class="item-tile" data-rarity={colour} style={{ '--rarity': `var(--${colour})` }}>
      <Picture src={picture} class="item-tile-icon" />
      <span class="spoken-only">{title}, level </span>
      <span class="item-tile-level inked">{piece.level}</span>
      <span class="item-tile-pips" style={{ '--pips': pips }} />
      {children}
    </span>
  );
}

/** A square, `--tile` wide. */
export function ItemTile(props: ItemTileProps) {
  const { content, piece } = props;
  return <Tile {...props} title={titleOf(content, piece)} picture={iconOf(content.items.get(piece.type))} />;
}
