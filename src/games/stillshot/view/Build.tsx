import { Entry } from '../../../ui/Entry.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import type { Content } from '../rules/content-types.ts';
import { FIGURE_NAMES, type Sheet } from '../rules/gear/figures.ts';
import { heroIn } from '../rules/gear/hero.ts';
import { sheetOfKit } from '../rules/gear/sheet.ts';
import { kitOn } from '../rules/rooms.ts';
import type { State } from '../rules/state.ts';
import { AbilityText } from './AbilityText.tsx';
import { art } from './art.ts';
import { ItemTile } from './gear/ItemTile.tsx';
import { SheetTable } from './gear/SheetTable.tsx';
import { iconNamed, iconOf } from './pictures.ts';
import { lexiconFor, wordsOf } from './words.ts';
import './Build.css';

/** A stat that nothing has moved from these says nothing about a build, and is left out. */
const UNTOUCHED: Partial<Sheet> = {
  protection: 0,
  elementalProtection: 0,
  dodge: 0,
  elementalDamage: 100,
  bossDamage: 100,
  lastStand: 100,
  healing: 100,
  experience: 100,
  money: 100,
};

export function Build({ content, state }: { content: Content; state: State }) {
  const hero = heroIn(content, state.outfit);
  const { character, heroClass, worn } = hero;
  const sheet = sheetOfKit(content, hero, kitOn(content, state));
  return (
    <div class="still-build">
      <div class="still-build-hero">
        <Entry
          picture={art.get(character.body.sprite)}
          title={character.name}
          text={`${heroClass.name}, run level ${state.level}`}
        />
        <div class="still-build-gear">
          {worn.map((piece) => (
            <ItemTile key={piece.type} content={content} piece={piece} />
          ))}
        </div>
      </div>
      <div class="entries">
        {state.course.challenge?.perks.map((perk) => (
          <Entry
            key={perk.id}
            picture={iconNamed('tab-challenges')}
            title={perk.name}
            text={<Prose words={wordsOf(perk)} lexicon={lexiconFor(content)} />}
          />
        ))}
        {state.build.map((card) => (
          <Entry
            key={card.type.id}
            picture={iconOf(card.type)}
            title={card.rank > 0 ? `${card.type.name} ×${card.rank + 1}` : card.type.name}
            text={<AbilityText content={content} card={card} />}
          />
        ))}
      </div>
      <SheetTable
        sheet={sheet}
        names={FIGURE_NAMES.filter((name) => Math.round(sheet[name]) !== UNTOUCHED[name])}
      />
    </div>
  );
}
