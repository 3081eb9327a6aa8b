import { Picture } from '../../../../ui/Icon.tsx';
import { RarityPips } from '../../../../ui/Rarity.tsx';
import type { Content } from '../../rules/content-types.ts';
import type { barTo } from '../../rules/rewards.ts';
import type { Ware } from '../../rules/state.ts';
import { art } from '../art.ts';
import { glyphsOf, upgradePicture } from '../pictures.ts';
import { rarityOf } from '../words.ts';
import './WareTile.css';

export const HEALTH_WARE = { name: 'Snail Balm', picture: art.get('reward-health') };

interface WareTileProps {
  content: Content;
  ware: Ware;
  bar: ReturnType<typeof barTo>;
  isChosen: boolean;
  onChoose(): void;
  onBuy(): void;
}

/** A pointer only chooses it, to be read. Keys and pads choose it by reaching it, so their press buys. */
export function WareTile({ content, ware: { card, price }, bar, isChosen, onChoose, onBuy }: WareTileProps) {
  return (
    <button
      type="button"
      class="ware slab inked"
      style={{ '--rarity': `var(--${card ? rarityOf(card.rank).colour : 'health'})` }}
      data-bar={bar}
      data-first={isChosen || undefined}
      aria-current={isChosen}
      onFocus={onChoose}
      onClick={({ detail }) => (detail === 0 && isChosen ? onBuy() : onChoose())}
    >
      <Picture class="ware-picture" src={card ? upgradePicture(content, card.type) : HEALTH_WARE.picture} />
      {card && <Picture class="ware-glyph" src={glyphsOf(content, card.type)[0]} />}
      {card && <RarityPips rarity={rarityOf(card.rank)} plain />}
      <span class="ware-name">{card?.type.name ?? HEALTH_WARE.name} </span>
      <span class="ware-price">
        {bar === 'sold' ? (
          'Sold'
        ) : (
          <>
            <Picture src={art.get('gem')} />
            <span class="ware-amount">{price}</span>
            <span class="spoken-only"> gems</span>
          </>
        )}
      </span>
    </button>
  );
}
