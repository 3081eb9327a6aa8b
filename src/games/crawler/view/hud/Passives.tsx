import { Picture } from '../../../../ui/Icon.tsx';
import { PASSIVE_SLOTS } from '../../rules/tuning.ts';
import { art } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import './Passives.css';

/** Holding or pointing at one describes it. The pause menu lists them all. */
export function Passives({ view }: { view: PlayView }) {
  const { content, hero } = view.shown.value;
  return (
    <ul class="passives" aria-label="Passives">
      {Array.from({ length: PASSIVE_SLOTS }, (_, slot) => {
        const owned = hero.passives[slot];
        const type = owned && content.passives.get(owned.id);
        return (
          <li key={slot} class="well" data-passive={type?.id} aria-hidden={!type}>
            {type && <Picture key={type.id} src={art.get(type.sprite)} />}
            <span class="spoken-only">{type?.name}</span>
          </li>
        );
      })}
    </ul>
  );
}
