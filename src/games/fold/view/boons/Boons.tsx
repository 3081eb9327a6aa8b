import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import * as crawler from '../../../crawler/view/public.ts';
import * as xenocore from '../../../xenocore/view/public.ts';
import type { Act } from '../director.ts';
import { boonPicture, boonTitle } from './faces.ts';
import { WINDFALL_MS } from './windfalls.ts';
import './Boons.css';

const PICTURES = {
  gold: () => crawler.art.get('coin'),
  energy: () => xenocore.art.get('energy'),
  armour: () => xenocore.art.get('armour'),
  health: () => iconAddress('heart'),
};

/** The build's page says what each does. */
export function Boons({ act: { session, windfalls } }: { act: Act }) {
  const { state, loaded } = session.run;
  const boons = windfalls.boons.value;
  if (boons.length === 0) return null;
  return (
    <ul class="fold-boons" aria-label="Boons">
      {boons.map((boon) => (
        <li key={boonTitle(boon)} title={boonTitle(boon)}>
          <Picture src={boonPicture(loaded.content, state.build, boon.type)} />
          <span class="spoken-only">{boon.type.name} </span>
          {boon.stacks > 1 && <span class="inked">{boon.stacks}</span>}
        </li>
      ))}
    </ul>
  );
}

/** What the build has just been given. Its scene places it. */
export function Windfall({ act: { session, windfalls } }: { act: Act }) {
  const { state, loaded } = session.run;
  const latest = windfalls.latest.value;
  if (!latest) return null;
  return (
    <ul key={latest.id} class="fold-windfall inked" style={{ '--shown': `${WINDFALL_MS}ms` }}>
      {latest.gains.map((gain, place) =>
        gain.kind === 'boon' ? (
          <li key={place} data-boon>
            <Picture src={boonPicture(loaded.content, state.build, gain.boon.type)} />
            {boonTitle(gain.boon)}
          </li>
        ) : (
          <li key={place}>
            <Picture src={PICTURES[gain.kind]()} />+{gain.amount}
            <span class="spoken-only"> {gain.kind}</span>
          </li>
        ),
      )}
    </ul>
  );
}
