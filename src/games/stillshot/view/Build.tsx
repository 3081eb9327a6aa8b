import { Entry } from '../../../ui/Entry.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import type { Content } from '../rules/content-types.ts';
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

export function Build({ content, state }: { content: Content; state: State }) {
  const hero = heroIn(content, state.outfit);
  const { character, heroClass, worn } = hero;
  return (
    <div class="still-build">
      <div class="still-build-hero">
        <Entry
          picture={art.get(character.body.sprite)}
          title={character.name}
          text={`${heroClass.name}, level ${state.level}`}
        />
        {worn.map((piece) => (
          <ItemTile key={piece.type} content={content} piece={piece} />
        ))}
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
      <SheetTable sheet={sheetOfKit(content, hero, kitOn(content, state))} />
    </div>
  );
}
