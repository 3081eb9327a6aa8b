import { STAND_IN } from '../../../../stage/art.ts';
import type { Item } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import { Tile } from '../gear/ItemTile.tsx';
import { dormantName, rarityLook } from '../words.ts';
import './ItemButton.css';

/** An item from a pack that is off. Pressing it only says so. */
export function DormantButton({ content, item, onPress }: { content: Content; item: Item; onPress(): void }) {
  const title = `${rarityLook(content, item.rarity).name} ${dormantName(item.type)}`;
  return (
    <button
      type="button"
      class="item-button"
      aria-label={`${title}, level ${item.level}, dormant`}
      data-item={item.id}
      data-dormant
      onClick={onPress}
    >
      <Tile content={content} piece={item} title={title} picture={STAND_IN}>
        <span class="item-mark inked" data-mark="dormant">
          Zzz
        </span>
      </Tile>
    </button>
  );
}
