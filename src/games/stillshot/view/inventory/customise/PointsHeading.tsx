import { pointsLeft } from '../../../rules/camp/customising.ts';
import { isEquipped } from '../../../rules/camp/inventory.ts';
import type { Item } from '../../../rules/camp/profile-format.ts';
import { ItemTile, titleOf } from '../../gear/ItemTile.tsx';
import type { Outfitting } from '../outfitting.ts';
import './PointsHeading.css';

/** Which item is being customised, and the points that it has left. */
export function PointsHeading({
  outfitting: { content, camp },
  item,
}: {
  outfitting: Outfitting;
  item: Item;
}) {
  const left = pointsLeft(content, item);
  return (
    <div class="points-heading">
      <span aria-hidden="true">
        <ItemTile content={content} piece={item} />
      </span>
      <p>
        <strong class="inked">{titleOf(content, item)}</strong>{' '}
        <span class="quiet">
          Level {item.level}
          {!isEquipped(camp, item) && ', shown as if equipped'}
        </span>
      </p>
      <p class="points-left well" role="status">
        <strong key={left} class="inked">
          {left}
        </strong>{' '}
        <span class="quiet">{left === 1 ? 'point' : 'points'} left</span>
      </p>
    </div>
  );
}
