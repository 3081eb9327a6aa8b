import { Icon, Picture } from '../../../../ui/Icon.tsx';
import type { Encounter } from '../../rules/encounter.ts';
import { attackCost } from '../../rules/forecast.ts';
import { foesByCloseness } from '../../rules/targeting.ts';
import { pictureOf, sceneryOf } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import { nameOf, rangeText } from '../words.ts';
import { Passives } from './Passives.tsx';
import './Journal.css';

function Portals({ encounter: { content, board } }: { encounter: Encounter }) {
  return board.things.map((thing, tile) =>
    thing?.kind === 'portal' ? (
      <li key={tile} class="well">
        <Picture src={pictureOf(content, thing)} />
        <span class="inked">
          {nameOf(content, thing)} {thing.value}
        </span>
        <span class="quiet">{content.portals.get(thing.id).gives}</span>
      </li>
    ) : null,
  );
}

/** For a screen with room to spare: the passives, what each foe would cost now, and the last few turns. */
export function Journal({ view }: { view: PlayView }) {
  const encounter = view.shown.value;
  const { content, board } = encounter;
  return (
    <div class="journal slab">
      <h2 class="caption inked">Passives</h2>
      <Passives view={view} />
      <h2 class="caption inked">{sceneryOf(content, board.room).name}</h2>
      <ul class="journal-foes">
        {foesByCloseness(content, board).map(({ tile, enemy }) => (
          <li key={tile} class="well">
            <Picture src={pictureOf(content, enemy)} />
            <span class="inked">
              {nameOf(content, enemy)} {enemy.value ?? '?'}
            </span>
            <span class="quiet">costs {rangeText(attackCost(encounter, enemy))}</span>
            <Icon name="heart" />
          </li>
        ))}
        <Portals encounter={encounter} />
      </ul>
      <ol class="journal-lines">
        {view.log.value.toReversed().map(({ id, text }) => (
          <li key={id}>{text}</li>
        ))}
      </ol>
    </div>
  );
}
