import { Button } from '../../../../ui/Button.tsx';
import type { Content } from '../../rules/content-types.ts';
import { PartDetails } from '../parts/PartDetails.tsx';
import { partAt } from './edits.ts';
import type { Hands } from './Handle.tsx';
import { roleOf } from './wiring.ts';
import './Inspector.css';

/** The part that is hovered, picked or focused, and what it does where it is. */
export function Inspector({ content, hands: { bench, dragging } }: { content: Content; hands: Hands }) {
  const row = bench.row.value;
  const picked = bench.held && bench.picked.value;
  const source = bench.hovered.value ?? picked ?? bench.noted.value;
  const part = partAt(row, source) ?? row[0];
  const canAct = picked && part === bench.held && !dragging.isCarrying.value;
  return (
    <>
      <div class="inspector slab">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, and so must be reachable by keys */}
        <section key={part.id} class="inspector-text lrud-ignore" aria-label="Details" tabIndex={0}>
          <PartDetails content={content} part={part}>
            {source.kind === 'row' && <p class="inspector-role">{roleOf(row, source.place)}</p>}
          </PartDetails>
        </section>
      </div>
      {canAct && (
        <Button class="inspector-action" onPress={() => bench.fitOrRemove(picked)}>
          {picked.kind === 'stock' ? 'Add' : 'Remove'}
        </Button>
      )}
    </>
  );
}
