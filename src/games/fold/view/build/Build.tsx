import { useState } from 'preact/hooks';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import { Entry } from '../../../../ui/Entry.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { Dialect, Prose } from '../../../../ui/Prose.tsx';
import { GunStrip } from '../../../spelltanks/view/public.ts';
import type { Content } from '../../rules/content-types.ts';
import { arenaOf, isFight, type State } from '../../rules/state.ts';
import { icons } from '../art.ts';
import { boonPicture, boonTitle, boonWords } from '../boons/faces.ts';
import { boonsOn } from '../boons/windfalls.ts';
import { inOwnWords, lexiconFor } from '../words.ts';
import { holdingsOf } from './holdings.ts';
import { WAY_NAMES, WAYS, type Way } from './reach.ts';
import './Build.css';

const NOTES: Record<Way, string> = {
  boomerang: 'All of these work on your boomerang, the gun’s spells included.',
  gun: 'Your gun fires while you stand still, with all of these.',
  hammer: 'In shafts, these work on your hammer.',
  board: 'These work on the board, between portals.',
  body: 'These are for your spin, dash, spell, helpers and defences.',
};

function BoonList({ content, state }: { content: Content; state: State }) {
  const boons = boonsOn(heroOf(arenaOf(state)));
  if (boons.length === 0) return null;
  return (
    <>
      <p class="quiet">Boons for {isFight(state.scene) ? 'this' : 'your next'} fight:</p>
      <div class="entries">
        {boons.map((boon) => (
          <Entry
            key={boon.type.id}
            picture={boonPicture(content, state.build, boon.type)}
            title={boonTitle(boon)}
            text={<Prose words={boonWords(content, state.build, boon.type)} lexicon={lexiconFor(content)} />}
          />
        ))}
      </div>
    </>
  );
}

/** A mixed build, sorted by what each thing works on and not by the game that it came from. */
export function Build({ content, state }: { content: Content; state: State }) {
  const [chosen, setChosen] = useState<Way>('boomerang');
  const holdings = holdingsOf(content, state);
  const on = (way: Way) => holdings.filter(({ ways }) => ways.includes(way));
  const lexicon = lexiconFor(content);
  return (
    <div class="fold-build">
      <div class="fold-ways">
        {WAYS.map((way) => (
          <button
            key={way}
            type="button"
            class="slab"
            aria-pressed={way === chosen}
            aria-label={`${WAY_NAMES[way]}: ${on(way).length}`}
            onClick={() => setChosen(way)}
          >
            <Picture src={icons.get(`way-${way}`)} />
            <span class="inked">{on(way).length}</span>
            <span class="fold-way-name inked">{WAY_NAMES[way]}</span>
          </button>
        ))}
      </div>
      <p class="quiet">{NOTES[chosen]}</p>
      {chosen === 'gun' && <GunStrip row={state.build.row} />}
      <div class="entries">
        <Dialect value={inOwnWords}>
          {on(chosen).map(({ name, picture, words }, index) => (
            <Entry
              key={index}
              picture={picture}
              title={name}
              text={<Prose words={words} lexicon={lexicon} />}
            />
          ))}
        </Dialect>
      </div>
      {on(chosen).length === 0 && <p class="quiet">Nothing yet.</p>}
      <BoonList content={content} state={state} />
    </div>
  );
}
