// What a wide screen has room for on either side of the room.

import { useMemo } from 'preact/hooks';
import { Picture } from '../../../../ui/Icon.tsx';
import { Bar } from '../../../../ui/Meters.tsx';
import type { Content } from '../../rules/content-types.ts';
import { FIGURES, type FigureName } from '../../rules/gear/figures.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import { plainPiece } from '../../rules/gear/outfit.ts';
import { sheetOfKit } from '../../rules/gear/sheet.ts';
import { kitOn } from '../../rules/rooms.ts';
import { useOf } from '../../rules/route.ts';
import type { State } from '../../rules/state.ts';
import { SET_OF_TEN } from '../../rules/tuning.ts';
import { art } from '../art.ts';
import { ItemTile } from '../gear/ItemTile.tsx';
import { iconNamed, iconOf } from '../pictures.ts';
import type { PlayView } from '../play-view.ts';
import { figureText } from '../words.ts';
import './Wings.css';

const FIGURE_ICONS: [FigureName, string][] = [
  ['attack', 'damage'],
  ['attackSpeed', 'attack-speed'],
  ['criticalChance', 'critical-chance'],
  ['moveSpeed', 'movement-speed'],
];

interface WingProps {
  content: Content;
  state: State;
  view: PlayView;
}

function Health({ view }: WingProps) {
  const { health, maxHealth } = view.readings.vitals.value;
  return <Bar label="Health left" value={health} max={maxHealth} />;
}

function Stats({ content, state, view }: WingProps) {
  const { build } = view.readings.build.value;
  const sheet = useMemo(
    () => sheetOfKit(content, heroIn(content, state.outfit), kitOn(content, state)),
    [build],
  );
  return (
    <ul class="still-wing-stats">
      {FIGURE_ICONS.map(([name, icon]) => (
        <li key={name}>
          <Picture src={iconNamed(icon)} />
          <span class="quiet">{FIGURES[name].name} </span>
          <span class="inked">{figureText(name, sheet[name])}</span>
        </li>
      ))}
    </ul>
  );
}

/** The set of ten that the hero is in. */
function Road({ state: { course }, view }: WingProps) {
  const { room, cleared } = view.readings.place.value;
  const set = Math.floor(Math.max(0, room - 1) / SET_OF_TEN.length);
  const sprites: Record<string, string | undefined> = { angel: 'angel', boss: course.bosses[set]?.sprite };
  return (
    <ol class="still-road">
      {SET_OF_TEN.map((_, at) => set * SET_OF_TEN.length + at + 1).map((number) => {
        const sprite = sprites[useOf(number)];
        return (
          <li
            key={number}
            class="well inked"
            aria-current={number === room}
            data-done={number <= cleared || undefined}
          >
            {sprite && <Picture src={art.get(sprite)} />}
            <span class={sprite && 'spoken-only'}>{number}</span>
          </li>
        );
      })}
    </ol>
  );
}

function Abilities({ view }: WingProps) {
  const { build } = view.readings.build.value;
  if (build.length === 0) return <p class="quiet">Coins give experience, and each level gives an ability.</p>;
  return (
    <ul class="still-wing-abilities">
      {build.map(({ type, rank }) => (
        <li key={type.id}>
          <Picture src={iconOf(type)} />
          <span>
            {type.name}
            {rank > 0 && ` ×${rank + 1}`}
          </span>
        </li>
      ))}
    </ul>
  );
}

function Finds({ content, view }: WingProps) {
  const { finds } = view.loot.value;
  if (finds.length === 0) return null;
  return (
    <>
      <h2 class="caption inked">Found</h2>
      <div class="still-wing-finds">
        {finds.map(({ type, rarity }, at) => (
          <ItemTile key={at} content={content} piece={plainPiece(type.id, rarity)} />
        ))}
      </div>
    </>
  );
}

export function Wings(props: WingProps) {
  const { content, state } = props;
  const { character, heroClass } = heroIn(content, state.outfit);
  return (
    <>
      <aside class="still-wing slab" data-side="left" aria-label="The hero">
        <header>
          <Picture src={art.get(character.body.sprite)} />
          <h2 class="inked">{character.name}</h2>
          <p class="quiet">{heroClass.name}</p>
        </header>
        <Health {...props} />
        <Stats {...props} />
        <h2 class="caption inked">{state.course.name}</h2>
        <Road {...props} />
        <Finds {...props} />
      </aside>
      <aside class="still-wing slab" data-side="right" aria-label="Abilities">
        <h2 class="caption inked">Abilities</h2>
        <Abilities {...props} />
      </aside>
    </>
  );
}
