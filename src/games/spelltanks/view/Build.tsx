import { useState } from 'preact/hooks';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { Button } from '../../../ui/Button.tsx';
import { Entry } from '../../../ui/Entry.tsx';
import type { Content } from '../rules/content-types.ts';
import { assemble } from '../rules/gun/assembly.ts';
import { partsIn, sparesBeside } from '../rules/gun/parts.ts';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { GunStrip } from './parts/GunStrip.tsx';
import { PartTile } from './parts/PartTile.tsx';
import { ShareLink } from './range/ShareLink.tsx';
import { FittingWords } from './Wording.tsx';
import './Build.css';

function stacksOf<Thing>(things: readonly Thing[]): [thing: Thing, count: number][] {
  return [...new Set(things)].map((thing) => [thing, things.filter((other) => other === thing).length]);
}

export function Build({ content, state: { row, parts, fittings } }: { content: Content; state: State }) {
  const { cost, reloadTicks } = assemble(row);
  const [isSharing, setSharing] = useState(false);
  const spares = stacksOf(sparesBeside(parts, row) ?? []);
  return (
    <div class="tank-build">
      <GunStrip row={row} />
      <div class="tank-build-gun">
        <p>
          {partsIn(row)
            .map(({ name }) => name)
            .join(' › ')}{' '}
          <span class="quiet">
            {cost} mana a shot, {(TICKS_PER_SECOND / reloadTicks).toFixed(1)} shots a second
          </span>
        </p>
        <Button icon="link" label="Copy the gun's link" onPress={() => setSharing(true)} />
      </div>
      {isSharing && <ShareLink row={row} onClose={() => setSharing(false)} />}
      {spares.length > 0 && <h4 class="caption inked">Spares</h4>}
      <div class="tank-spares">
        {spares.map(([part, count]) => (
          <span key={part.id} role="img" aria-label={`${part.name}: ${count}`} title={part.name}>
            <PartTile part={part} count={count} plain />
          </span>
        ))}
      </div>
      <div class="entries">
        {stacksOf(fittings).map(([fitting, count]) => (
          <Entry
            key={fitting.id}
            picture={art.get(fitting.sprite)}
            title={count > 1 ? `${fitting.name} ×${count}` : fitting.name}
            text={<FittingWords content={content} fitting={fitting} />}
          />
        ))}
      </div>
    </div>
  );
}
