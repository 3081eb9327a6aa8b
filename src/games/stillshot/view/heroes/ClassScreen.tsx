import { audio } from '../../../../platform/audio/audio.ts';
import { STAND_IN } from '../../../../stage/art.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { Prose } from '../../../../ui/Prose.tsx';
import { counted } from '../../../../ui/wording.ts';
import { campOf, classStanding, lockOn, outfitOf, switchClass } from '../../rules/camp/camp.ts';
import { dormantCamps } from '../../rules/camp/dormancy.ts';
import { knownItems } from '../../rules/camp/inventory.ts';
import type { HeroClass } from '../../rules/content-types.ts';
import { sheetOf } from '../../rules/gear/sheet.ts';
import { HeroFigure } from '../gear/HeroFigure.tsx';
import { SheetTable } from '../gear/SheetTable.tsx';
import type { PageProps } from '../menu/page-props.ts';
import { TextCard } from '../menu/TextCard.tsx';
import { iconOf } from '../pictures.ts';
import { campSounds } from '../sounds/camp.ts';
import { dormancyOf, lexiconFor, wordsOf } from '../words.ts';
import { LevelBar } from './LevelBar.tsx';
import './ClassScreen.css';

const MAIN_STATS = [
  'attack',
  'health',
  'attackSpeed',
  'criticalChance',
  'moveSpeed',
  'elementalDamage',
] as const;

function PlayedClass({ content, camp }: PageProps) {
  const heroClass = content.classes.get(camp.class);
  const outfit = outfitOf(content, camp);
  const next = heroClass.characters.find((character) => lockOn(content, camp, character));
  return (
    <TextCard class="played-class" first>
      <HeroFigure content={content} outfit={outfit} />
      <div class="played-class-level">
        <h3 class="inked">{heroClass.name}</h3>
        <LevelBar name={heroClass.name} standing={classStanding(content, camp)} />
        <p>
          Each level: <Prose words={wordsOf(content.economy.classes.perk)} lexicon={lexiconFor(content)} />{' '}
          {next && `Level ${next.classLevel} unlocks ${next.name}.`}
        </p>
      </div>
      <SheetTable sheet={sheetOf(content, outfit)} names={MAIN_STATS} />
    </TextCard>
  );
}

function ClassCard({ content, profile, camp, heroClass, onProfile }: PageProps & { heroClass: HeroClass }) {
  const own = campOf(profile, heroClass);
  const isPlayed = own.class === camp.class;
  function choose(): void {
    audio.play(campSounds.switchHero);
    onProfile((kept) => switchClass(kept, heroClass));
  }
  return (
    <li class="class-card slab" style={{ '--class': heroClass.colour }} aria-current={isPlayed}>
      <div class="class-head">
        <Picture src={iconOf(heroClass)} />
        <h3 class="inked">{heroClass.name}</h3>
        <span class="inked">Level {classStanding(content, own).level}</span>
      </div>
      <p>
        {heroClass.about} <Prose words={wordsOf(heroClass)} lexicon={lexiconFor(content)} />
      </p>
      <ul class="class-items well" aria-label="Equipment">
        {heroClass.items.map((item) => (
          <li key={item.id} title={item.name}>
            <Picture src={iconOf(item)} />
            <span class="spoken-only">{item.name}</span>
          </li>
        ))}
      </ul>
      <div class="class-switch">
        <span class="quiet">
          {counted(knownItems(content, own).length, 'item')}, {own.coins.toLocaleString('en')} coins
        </span>
        <Button
          tone={isPlayed ? 'plain' : 'action'}
          icon={isPlayed ? 'check' : undefined}
          label={`${isPlayed ? 'Playing as' : 'Switch to'} ${heroClass.name}`}
          onPress={choose}
        >
          {isPlayed ? 'Playing' : 'Switch'}
        </Button>
      </div>
    </li>
  );
}

export function ClassScreen(props: PageProps & { onClose(): void }) {
  const { content, profile, unfinished, onClose } = props;
  return (
    <Dialog title="Classes" class="class-screen" onClose={onClose}>
      <div style={{ '--class': content.classes.get(props.camp.class).colour }}>
        <PlayedClass {...props} />
      </div>
      <ul class="class-cards">
        {content.classes.all.map((heroClass) => (
          <ClassCard key={heroClass.id} {...props} heroClass={heroClass} />
        ))}
      </ul>
      {dormantCamps(content, profile).map(({ class: id, items, coins }) => (
        <p key={id} class="camp-note well">
          <Picture src={STAND_IN} />
          {dormancyOf(id)} It has {counted(items.length, 'item')} and {counted(coins, 'coin')}.
        </p>
      ))}
      <p class="quiet">
        Each class keeps its own coins, items and levels, so switching loses nothing.
        {unfinished && ' Your unfinished run keeps the class that it began with.'}
      </p>
    </Dialog>
  );
}
