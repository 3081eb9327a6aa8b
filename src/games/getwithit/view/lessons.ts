import { livingEnemies } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { afterEvent, type LiveLesson } from '../../../ui/tutor.ts';
import type { Climb } from '../rules/climb-state.ts';
import type { Content } from '../rules/content-types.ts';
import { circleOf } from '../rules/foes.ts';
import { touchesSlab } from '../rules/knight-shape.ts';
import type { LESSONS as LESSON_IDS } from '../rules/level-schema.ts';
import type { RunEvent } from '../rules/state.ts';
import { SNAG, WALK_SPEED } from '../rules/tuning.ts';
import { art } from './art.ts';

export interface Situation {
  content: Content;
  climb: Climb;
  events: readonly RunEvent[];
  /** The player has finished this level before. */
  isFamiliar: boolean;
}

type Lesson = LiveLesson<Situation>;
type Taught = Omit<Lesson, 'isNeeded'> & { id: (typeof LESSON_IDS)[number] };

const IN_SIGHT = 8;
/** In metres a second. */
const AT_REST = 0.5;

/** It is given in the areas that a level marks for it. */
function where(lesson: Taught): Lesson {
  return {
    isEssential: true,
    ...lesson,
    isNeeded: ({ climb: { level, knight }, isFamiliar }) =>
      !isFamiliar && level.lessons.some((area) => area.lesson === lesson.id && touchesSlab(knight, area)),
  };
}

/** A move can come off once by luck, so it is taught until its level has been finished. */
function move(lesson: Omit<Taught, 'isDone'>): Lesson {
  return where({ ...lesson, picture: art.get('hammer-head'), isDone: () => false });
}

function onStick(text: string) {
  return {
    padText: text.replace('the stick', 'the right stick'),
    touchText: text.replace('the stick', 'your right thumb'),
  };
}

function seesPatrol({ content, climb }: Situation): boolean {
  return livingEnemies(climb.arena).some(
    (foe) =>
      content.enemies.find(foe.type.id)?.gait === 'patrols' &&
      isWithin(circleOf(climb, foe), climb.knight, IN_SIGHT),
  );
}

function dangles({ climb: { knight, hammer } }: Situation): boolean {
  const isStill = hammer.speed < AT_REST && Math.hypot(knight.vx, knight.vy) < AT_REST;
  return isStill && knight.footing !== 'ground' && hammer.contact === 'gripping' && hammer.y < knight.y;
}

export const LESSONS: Lesson[] = [
  where({
    id: 'swing',
    title: 'Swing',
    picture: art.get('goblin'),
    text: 'Whip the mouse through a goblin. Only a fast hammer hurts.',
    ...onStick('Whip the stick round toward a goblin. Only a fast hammer hurts.'),
    isDone: ({ events }) => events.some((event) => event.type === 'hurt' && event.by === HEROES),
  }),
  move({
    id: 'vault',
    title: 'Vault',
    text: 'Point above your head, then flick the mouse far below your feet. Steer with {left} {right}.',
    ...onStick('Push the stick up, then flick it all the way down. Steer in the air.'),
  }),
  move({
    id: 'hook',
    title: 'Hook',
    text: 'Jump at the wall with the hammer high. Lay it on the ledge, then pull the mouse down and back.',
    ...onStick(
      'Jump at the wall with the hammer high. Lay it on the ledge, then roll the stick down and back.',
    ),
  }),
  move({
    id: 'push',
    title: 'Push off',
    text: 'In the air by a wall, thrust the mouse down and into it. Then do the same to the other wall.',
    ...onStick(
      'In the air by a wall, thrust the stick down and into it. Then do the same to the other wall.',
    ),
  }),
  move({
    id: 'pogo',
    title: 'Pogo',
    text: 'Spikes cannot hurt the hammer. Keep it straight down, and press {jump} each time that it lands.',
    touchText: 'Spikes cannot hurt the hammer. Keep it straight down, and jump each time that it lands.',
  }),
  where({
    id: 'jump',
    title: 'Jump',
    picture: art.get('knight-jump'),
    text: 'Press {jump}. Hold it to go higher.',
    touchText: 'Push your left thumb up. Hold it there to go higher.',
    isDone: afterEvent<RunEvent>('jumped'),
  }),
  where({
    id: 'walk',
    title: 'Move',
    picture: art.get('knight'),
    text: 'Run with {left} {right}. The hammer follows the mouse.',
    padText: 'Run with the left stick. The right stick is the hammer.',
    touchText: 'Drag on the left to run. Drag on the right for the hammer.',
    isDone: ({ climb: { knight } }) => knight.footing === 'ground' && Math.abs(knight.vx) > WALK_SPEED / 2,
  }),
  {
    id: 'tuck',
    title: 'Draw it in',
    picture: art.get('hammer-head'),
    text: 'Hold {tuck} to bring the hammer in. It hauls you up, or comes free.',
    touchText: 'Push your right thumb only a little to bring the hammer in. It hauls you up, or comes free.',
    isNeeded: dangles,
    isDone: ({ climb: { hammer } }) => hammer.reach <= SNAG.wanted,
  },
  {
    id: 'demon',
    title: 'Demon',
    picture: art.get('demon'),
    text: 'It costs two hearts, and no blow moves it. It keeps to its own patch, so slip by or hit and run.',
    isNeeded: seesPatrol,
    isDone: (situation) => !seesPatrol(situation),
  },
];
