import { sum } from '../../../../../engine/core/maths.ts';
import { type Merge, yieldOf } from '../../../rules/camp/merging.ts';
import type { Content } from '../../../rules/content-types.ts';
import { ItemTile } from '../../gear/ItemTile.tsx';
import { Coins } from '../Coins.tsx';

/** What several merges make and cost. Each kind is shown by the highest level in it. */
export function MergeYield({ content, merges }: { content: Content; merges: readonly Merge[] }) {
  return (
    <>
      <dl class="sheet-table well">
        <div>
          <dt>Merges</dt>
          <dd class="figure-change inked">{merges.length.toLocaleString('en')}</dd>
        </div>
        <div>
          <dt>Items used up</dt>
          <dd class="figure-change inked">
            {sum(merges, ({ consumed }) => consumed.length).toLocaleString('en')}
          </dd>
        </div>
        <div>
          <dt>Refund</dt>
          <dd class="figure-change">
            <Coins count={sum(merges, ({ refund }) => refund)} />
          </dd>
        </div>
      </dl>
      <ul class="merge-yield" aria-label="Made">
        {yieldOf(content, merges).map(
          ([best, ...rest]) =>
            best && (
              <li key={best.id}>
                <ItemTile content={content} piece={best} /> <span class="inked">×{1 + rest.length}</span>
              </li>
            ),
        )}
      </ul>
    </>
  );
}
