import { useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { SeedField } from '../../../../ui/Fields.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { outfitOf } from '../../rules/camp/camp.ts';
import { chosenChapter, lockOnChapter, recordOf } from '../../rules/camp/courses.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import type { Course } from '../../rules/content-types.ts';
import { sheetOf } from '../../rules/gear/sheet.ts';
import { lastRoom } from '../../rules/route.ts';
import { PLAIN_SETUP } from '../../rules/state.ts';
import { art } from '../art.ts';
import { Guide } from '../Guide.tsx';
import { HeroFigure } from '../gear/HeroFigure.tsx';
import { Vitals } from '../heroes/Vitals.tsx';
import { iconNamed, vistaOf } from '../pictures.ts';
import { campSounds } from '../sounds/camp.ts';
import { bestOf, stageOf } from './course-words.ts';
import { DropOdds, PityNote } from './Drops.tsx';
import type { PageProps } from './page-props.ts';
import { Trail } from './Trail.tsx';
import './PlayPage.css';

/** Those not met yet are silhouettes. */
function Foes({ chapter, profile }: { chapter: Course; profile: Profile }) {
  return (
    <ul class="play-foes well" aria-label="Enemies">
      {chapter.roster.map(({ type }) => {
        const isSeen = hasSeen(profile, type);
        const name = isSeen ? type.name : 'Not seen yet';
        return (
          <li key={type.id} title={name} data-unseen={!isSeen || undefined}>
            <Picture src={art.get(type.sprite)} />
            <span class="spoken-only">{name}</span>
          </li>
        );
      })}
    </ul>
  );
}

export function PlayPage(props: PageProps & { onAskToAbandon(): void }) {
  const { content, profile, camp, unfinished, onProfile, onStart, onResume, onAskToAbandon } = props;
  const { chapters } = content;
  /** A locked chapter can be looked at, but is never the profile's choice. */
  const [locked, setLocked] = useState<Course>();
  const [refusals, setRefusals] = useState(0);
  const [open, setOpen] = useState<'guide' | 'seed'>();
  const [seed, setSeed] = useState('');
  const chapter = locked ?? chosenChapter(content, profile);
  const place = chapters.indexOf(chapter);
  const lock = lockOnChapter(content, profile, chapter);
  const outfit = outfitOf(content, camp);
  const record = recordOf(profile, chapter);
  const firstRun = record.runs === 0 && unfinished?.state.course.id === chapter.id ? unfinished.state : null;
  const close = () => setOpen(undefined);

  function turn(by: number): void {
    const next = chapters.at((place + by) % chapters.length) ?? chapter;
    const isOpen = !lockOnChapter(content, profile, next);
    setLocked(isOpen ? undefined : next);
    if (isOpen) onProfile((kept) => ({ ...kept, chapter: next.id }));
  }
  function refuse(): void {
    audio.play(campSounds.refused);
    setRefusals(refusals + 1);
  }
  const start = (text: string) => onStart({ ...PLAIN_SETUP, course: chapter.id }, text);
  const play = lock ? refuse : () => start('');

  return (
    <div class="play-page">
      <div class="play-vista lrud-container" data-locked={lock ? '' : undefined}>
        <Picture key={chapter.id} class="play-scene" src={vistaOf(chapter)} />
        <div class="play-title" aria-live="polite">
          <p class="inked">
            Chapter {place + 1} · {lastRoom(chapter)} rooms
          </p>
          <h2 key={chapter.id} class="inked">
            {chapter.name}
          </h2>
        </div>
        <Button class="play-previous" icon="back" label="Previous chapter" onPress={() => turn(-1)} />
        <Button class="play-next" icon="back" label="Next chapter" onPress={() => turn(1)} />
        <div class="play-hero" role="status">
          {lock ? (
            <p key={refusals} class="play-lock">
              <Picture src={iconNamed('padlock')} />
              <span class="slab">{lock}</span>
            </p>
          ) : (
            <>
              <HeroFigure content={content} outfit={outfit} />
              <Vitals sheet={sheetOf(content, outfit)} />
            </>
          )}
        </div>
      </div>
      <div class="play-panel">
        <p class="play-about">{chapter.about}</p>
        <div class="play-best">
          <Trail course={chapter} room={firstRun?.room ?? record.bestRoom} />
          <p class="quiet">{firstRun ? 'First run under way' : bestOf(profile, chapter)}</p>
        </div>
        <Foes chapter={chapter} profile={profile} />
        <div class="play-drops">
          <h3 class="caption inked">Drops</h3>
          <DropOdds content={content} chapter={chapter} />
        </div>
        {unfinished ? (
          <p class="camp-note play-unfinished well">
            <Picture src={iconNamed('tab-play')} />
            <span>
              <b>
                {unfinished.state.course.name}: {stageOf(unfinished.state).toLowerCase()}.
              </b>{' '}
              Gear changes apply from the next run.
            </span>
          </p>
        ) : (
          <PityNote content={content} outfit={outfit} />
        )}
        <div class="play-buttons" data-unfinished={unfinished ? '' : undefined}>
          {unfinished ? (
            <Button tone="danger" onPress={onAskToAbandon}>
              Abandon
            </Button>
          ) : (
            <Button icon="dice" label="Play a seed" onPress={lock ? refuse : () => setOpen('seed')} />
          )}
          <Button
            first
            tone={lock && !unfinished ? 'plain' : 'action'}
            size="large"
            onPress={unfinished ? onResume : play}
          >
            {unfinished ? 'Resume' : lock ? 'Locked' : 'Play'}
          </Button>
          <Button icon="help" label="How to play" onPress={() => setOpen('guide')} />
        </div>
      </div>
      {open === 'guide' && (
        <Dialog title="How to play" wide reading onClose={close}>
          <Guide content={content} />
        </Dialog>
      )}
      {open === 'seed' && (
        <Dialog title="Play a seed" onClose={close}>
          <p>
            One seed always gives the same rooms of {chapter.name} and, after the same picks, the same offers.
          </p>
          <SeedField value={seed} onChange={setSeed} onEnter={() => start(seed)} />
          <Button first tone="action" onPress={() => start(seed)}>
            Start
          </Button>
        </Dialog>
      )}
    </div>
  );
}
