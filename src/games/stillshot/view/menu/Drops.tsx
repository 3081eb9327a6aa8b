import { sum } from '../../../../engine/core/maths.ts';
import { Picture } from '../../../../ui/Icon.tsx';
import type { Content, Course } from '../../rules/content-types.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import type { Outfit } from '../../rules/gear/outfit.ts';
import { favouredItem } from '../../rules/loot.ts';
import { iconNamed, iconOf } from '../pictures.ts';
import { rarityLook } from '../words.ts';
import './Drops.css';

/** How likely a chapter's drops are to have each rarity. */
export function DropOdds({ content, chapter }: { content: Content; chapter: Course }) {
  const total = sum(chapter.rarities, (weight) => weight);
  const odds = chapter.rarities.map((weight, rank) => ({ ...rarityLook(content, rank), weight }));
  return (
    <ul class="drop-odds">
      {odds
        .filter(({ weight }) => weight > 0)
        .map(({ name, colour, weight }) => (
          <li key={name} class="inked" style={{ '--rarity': `var(--${colour})` }}>
            <b>{Math.round((100 * weight) / total) || '<1'}%</b> {name}
          </li>
        ))}
    </ul>
  );
}

export function PityNote({ content, outfit }: { content: Content; outfit: Outfit }) {
  const hero = heroIn(content, outfit);
  const item = favouredItem(content, hero);
  const drops = content.economy.pityDrops - outfit.pity;
  const why = hero.worn.length > 0 ? 'All that you wear is of the top rarity' : 'You have nothing equipped';
  return (
    <p class="camp-note">
      <Picture src={item ? iconOf(item) : iconNamed('fortune')} />
      {!item && `${why}, so no drop is favoured.`}
      {item && drops > 1 && `Another ${item.name} is certain within ${drops} drops.`}
      {item && drops <= 1 && `Your next drop is another ${item.name}.`}
    </p>
  );
}
