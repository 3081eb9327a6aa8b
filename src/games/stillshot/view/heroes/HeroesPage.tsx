import { useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { STAND_IN } from '../../../../stage/art.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Icon, Picture } from '../../../../ui/Icon.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import {
  characterStanding,
  chooseCharacter,
  lockOn,
  outfitOf,
  playedCharacter,
} from '../../rules/camp/camp.ts';
import { dormantCharacters } from '../../rules/camp/dormancy.ts';
import type { Character } from '../../rules/content-types.ts';
import { FIGURE_NAMES } from '../../rules/gear/figures.ts';
import { sheetOf } from '../../rules/gear/sheet.ts';
import { art } from '../art.ts';
import { HeroFigure } from '../gear/HeroFigure.tsx';
import { changesBetween, SheetTable } from '../gear/SheetTable.tsx';
import type { PageProps } from '../menu/page-props.ts';
import { TextCard } from '../menu/TextCard.tsx';
import { iconNamed, iconOf } from '../pictures.ts';
import { campSounds } from '../sounds/camp.ts';
import { dormancyOf } from '../words.ts';
import { LevelBar } from './LevelBar.tsx';
import { Vitals } from './Vitals.tsx';
import './HeroesPage.css';

interface CharacterCardProps extends Pick<PageProps, 'content' | 'camp'> {
  character: Character;
  isShown: boolean;
  onShow(): void;
}

function CharacterCard({ content, camp, character, isShown, onShow }: CharacterCardProps) {
  const isLocked = lockOn(content, camp, character) !== undefined;
  const { level } = characterStanding(content, camp, character);
  const show = () => {
    audio.play(uiSounds.toggle);
    onShow();
  };
  return (
    <button
      type="button"
      class="character-card slab"
      aria-pressed={isShown}
      data-first={isShown || undefined}
      data-locked={isLocked || undefined}
      onClick={show}
    >
      <Picture class="character-face" src={art.get(character.body.sprite)} />
      <span class="character-name inked">{character.name} </span>
      <span class="character-level inked">
        {isLocked ? `Class level ${character.classLevel}` : `Level ${level}`}
      </span>
      <Vitals sheet={sheetOf(content, outfitOf(content, camp, character))} />
      {isLocked && <Picture class="character-mark" src={iconNamed('padlock')} />}
      {character === playedCharacter(content, camp) && (
        <span class="character-mark" data-played>
          <Icon name="check" />
          <span class="spoken-only">, chosen</span>
        </span>
      )}
    </button>
  );
}

/** The character screen. Every character is shown in the gear that the class has equipped. */
export function HeroesPage({ content, camp, onCamp, onClasses }: PageProps & { onClasses(): void }) {
  const heroClass = content.classes.get(camp.class);
  const played = playedCharacter(content, camp);
  const [shown, setShown] = useState(played);
  const [refusals, setRefusals] = useState(0);
  const outfit = outfitOf(content, camp, shown);
  const [sheet, before] = [sheetOf(content, outfit), sheetOf(content, outfitOf(content, camp))];
  const names = [...new Set([...changesBetween(before, sheet), ...FIGURE_NAMES])];
  const lock = lockOn(content, camp, shown);

  function choose(): void {
    const deed = chooseCharacter(content, camp, shown);
    audio.play(deed.camp ? campSounds.switchHero : campSounds.refused);
    if (deed.camp) onCamp(deed.camp);
    else setRefusals(refusals + 1);
  }

  return (
    <div class="heroes-page" style={{ '--class': heroClass.colour }} data-scrolls>
      <div class="heroes-stage camp-card">
        <HeroFigure key={`${shown.id}${shown === played}`} content={content} outfit={outfit} />
        <div class="heroes-words">
          <h2 class="inked">{shown.name}</h2>
          <p>{shown.body.about}</p>
          <LevelBar name={shown.name} standing={characterStanding(content, camp, shown)} />
        </div>
      </div>
      <div class="heroes-panel">
        <div class="camp-card heroes-choice">
          <div class="heroes-roster">
            {heroClass.characters.map((character) => (
              <CharacterCard
                key={character.id}
                {...{ content, camp, character }}
                isShown={character === shown}
                onShow={() => setShown(character)}
              />
            ))}
          </div>
          <div class="button-row">
            <Button onPress={onClasses}>
              <Picture src={iconOf(heroClass)} /> Classes
            </Button>
            <Button
              tone={lock || shown === played ? 'plain' : 'action'}
              icon={lock ? 'lock' : shown === played ? 'check' : undefined}
              onPress={choose}
            >
              {shown === played ? 'Chosen' : `Choose ${shown.name}`}
            </Button>
          </div>
          {dormantCharacters(content, camp).map((id) => (
            <p key={id} class="camp-note well">
              <Picture src={STAND_IN} /> {dormancyOf(id)}
            </p>
          ))}
          <div role="status">
            {lock && (
              <p key={refusals} class="camp-note heroes-lock well">
                <Picture src={iconNamed('padlock')} /> {lock}
              </p>
            )}
          </div>
        </div>
        <TextCard class="heroes-stats">
          <h3 class="caption inked">
            {shown === played ? 'Stats, with your gear' : `Compared with ${played.name}`}
          </h3>
          <SheetTable sheet={sheet} before={before} names={names} />
        </TextCard>
      </div>
    </div>
  );
}
