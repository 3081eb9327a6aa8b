import { describeHeld, passageOf } from '../../../engine/arena/glossary.ts';
import { Entry } from '../../../ui/Entry.tsx';
import { Picture } from '../../../ui/Icon.tsx';
import { Prose } from '../../../ui/Prose.tsx';
import { RarityPips } from '../../../ui/Rarity.tsx';
import type { Card, Content } from '../rules/content-types.ts';
import { ACTIONS } from '../rules/pad.ts';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { termsOfBuild } from './card-terms.ts';
import { elementsHeld } from './elements-held.ts';
import { hardshipWords } from './hardship-words.ts';
import { hardshipPicture, upgradePicture } from './pictures.ts';
import { definitionOf, kindOf, lexiconFor, rarityOf } from './words.ts';
import './Build.css';

/** A longer list runs off the screen, so its icons are also shown together. */
const LISTED_AT_A_GLANCE = 4;

function HeldUpgrade({ content, card: { type, rank } }: { content: Content; card: Card }) {
  const lexicon = lexiconFor(content);
  const text = (
    <>
      <span class="build-kind quiet">
        <RarityPips rarity={rarityOf(rank)} /> {kindOf(content, type)}
        {type.energy !== undefined && `, ${type.energy} energy`}
      </span>
      <Prose words={passageOf(describeHeld(type, rank))} lexicon={lexicon} />
    </>
  );
  return <Entry picture={upgradePicture(content, type)} title={type.name} text={text} />;
}

function Terms({ content, build }: { content: Content; build: readonly Card[] }) {
  return termsOfBuild(content, build).map((term) => (
    <p key={term.type.id} class="quiet">
      <Prose words={definitionOf(term)} lexicon={lexiconFor(content)} />
    </p>
  ));
}

function Overview({ content, build }: { content: Content; build: readonly Card[] }) {
  return (
    <div class="build-overview">
      {build.map(({ type }) => (
        <Picture key={type.id} src={upgradePicture(content, type)} />
      ))}
    </div>
  );
}

function placeInList({ type: { slot } }: Card): number {
  return slot ? ACTIONS.indexOf(slot) : ACTIONS.length;
}

export function Build({
  content,
  state: { build, elements, hardships },
}: {
  content: Content;
  state: State;
}) {
  return (
    <>
      <ul class="build-elements">
        {elementsHeld(content, elements, build).map(({ element, count }) => (
          <li key={element.id}>
            <Picture src={art.get(element.sprite)} />
            {element.name} {count}
          </li>
        ))}
      </ul>
      {build.length > LISTED_AT_A_GLANCE && <Overview content={content} build={build} />}
      <div class="entries">
        {build.length === 0 && (
          <Entry picture={art.get('boomerang')} title="A survey boomerang" text="No upgrades yet." />
        )}
        {[...build]
          .sort((a, b) => placeInList(a) - placeInList(b))
          .map((card) => (
            <HeldUpgrade key={card.type.id} content={content} card={card} />
          ))}
        {hardships.map((hardship) => (
          <Entry
            key={hardship.id}
            picture={hardshipPicture(hardship)}
            title={hardship.name}
            text={<Prose words={hardshipWords(hardship)} lexicon={lexiconFor(content)} />}
          />
        ))}
      </div>
      <Terms content={content} build={build} />
    </>
  );
}
