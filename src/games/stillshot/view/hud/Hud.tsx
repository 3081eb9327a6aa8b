import { Banner } from '../../../../ui/Banner.tsx';
import { BossBar } from '../../../../ui/BossBar.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { Bar, Pill } from '../../../../ui/Meters.tsx';
import { isLowOnHealth, Peril } from '../../../../ui/Peril.tsx';
import { HudLayer } from '../../../../ui/PlayFrame.tsx';
import { useCountUp } from '../../../../ui/use-count-up.ts';
import type { Content, Course } from '../../rules/content-types.ts';
import { plainPiece } from '../../rules/gear/outfit.ts';
import { lastRoom } from '../../rules/route.ts';
import { art } from '../art.ts';
import { ItemTile } from '../gear/ItemTile.tsx';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import { rarityLook } from '../words.ts';
import './Hud.css';

interface Viewing {
  view: PlayView;
}

function Level({ view }: Viewing) {
  const { level, earned, needed } = view.readings.level.value;
  return (
    <div class="still-level">
      <p key={level} class="still-level-badge inked">
        <span class="spoken-only">Level </span>
        {level}
      </p>
      <Bar label="Experience" tone="gold" value={earned} max={needed} plain />
    </div>
  );
}

function Purse({ view }: Viewing) {
  return <Pill label="Money" icon={art.get('coin')} value={useCountUp(view.loot.value.money)} />;
}

/** Health is drawn under the hero, where the eye is. This says it to a screen reader. */
function Vitals({ view }: Viewing) {
  const { health, maxHealth } = view.readings.vitals.value;
  return (
    <>
      <meter class="spoken-only" aria-label="Health" value={health} max={maxHealth} />
      {isLowOnHealth(health, maxHealth) && <Peril isAlive={health > 0} />}
    </>
  );
}

function Whereabouts({ view, course }: Viewing & { course: Course }) {
  const boss = view.readings.boss.value;
  const { room } = view.readings.place.value;
  if (boss) return <BossBar {...boss} />;
  return <p class="still-stage inked">{room === 0 ? course.name : `Stage ${room} / ${lastRoom(course)}`}</p>;
}

function Found({ view, content }: Viewing & { content: Content }) {
  const find = view.latestFind.value;
  return (
    <div class="still-found" role="status">
      {find && (
        <p key={find} class="slab">
          <ItemTile content={content} piece={plainPiece(find.type.id, find.rarity)} />
          <span>
            <span class="quiet">{rarityLook(content, find.rarity).name}, yours to keep </span>
            <strong class="inked">{find.type.name}</strong>
          </span>
        </p>
      )}
    </div>
  );
}

function Lesson({ view }: Viewing) {
  const { room, cleared } = view.readings.place.value;
  const place = view.tutor.showing.value?.id === 'door' ? 'still-lesson-behind' : 'still-lesson-low';
  const name = room === cleared ? `still-lesson ${place}` : 'still-lesson';
  return <LessonPrompt class={name} tutor={view.tutor} scheme={scheme} />;
}

function News({ view }: Viewing) {
  return <Banner announcement={view.banner.value} />;
}

interface HudProps extends Viewing {
  content: Content;
  course: Course;
  onPause(): void;
}

export function Hud({ view, content, course, onPause }: HudProps) {
  return (
    <HudLayer class="still-hud">
      <Button icon="pause" label="Pause" onPress={onPause} />
      <Level view={view} />
      <Purse view={view} />
      <Whereabouts view={view} course={course} />
      <Vitals view={view} />
      <News view={view} />
      <Found view={view} content={content} />
      <Lesson view={view} />
    </HudLayer>
  );
}
