import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { isWithin } from '../../../engine/arena/geometry.ts';
import { type Body, OUTWARD } from '../../../engine/arena/state.ts';
import { afterEvent, type LiveLesson } from '../../../ui/tutor.ts';
import { canCast } from '../rules/abilities.ts';
import type { Content } from '../rules/content-types.ts';
import type { Encounter } from '../rules/encounter.ts';
import type { XenocoreEvent } from '../rules/events.ts';
import type { Action } from '../rules/pad.ts';
import type { Stage } from '../rules/state.ts';
import { ENTRANCE } from '../rules/tuning.ts';
import { art } from './art.ts';
import { ACTION_GLYPHS } from './pictures.ts';

const FIRST_STEPS = 70;
const CROWDED_WITHIN = 150;
/** Recalling can be done without, so a player who never does is not asked for ever. */
const LAST_ROOM_FOR_RECALL = 4;

export interface Situation {
  content: Content;
  encounter: Encounter;
  stage: Stage['kind'];
  room: number;
  /** Since the tick before. */
  events: readonly XenocoreEvent[];
}

function heroIn({ encounter }: Situation): Body {
  return heroOf(encounter.arena);
}

function anyEnemy({ encounter }: Situation, fits: (enemy: Body) => boolean = () => true): boolean {
  return livingEnemies(encounter.arena).some(fits);
}

const after = afterEvent<XenocoreEvent>;

function afterUsing(action: Action) {
  return ({ events }: Situation) => events.some((event) => event.type === 'used' && event.action === action);
}

export const LESSONS: LiveLesson<Situation>[] = [
  {
    id: 'throw',
    title: 'Throw',
    text: 'Aim and press {throw}. Hold it to keep throwing.',
    padText: 'Aim with the right stick and press {throw}. Hold it to keep throwing.',
    touchText: 'Drag in the right half to aim and throw, or just tap there.',
    picture: ACTION_GLYPHS.throw,
    isEssential: true,
    isNeeded: ({ stage }) => stage === 'fight',
    isDone: afterUsing('throw'),
  },
  {
    id: 'move',
    title: 'Move',
    text: 'Run with {up}{left}{down}{right}.',
    padText: 'Run with the left stick.',
    touchText: 'Drag in the left half to run.',
    picture: art.get('hero'),
    isNeeded: () => true,
    isDone: (now) => !isWithin(heroIn(now), ENTRANCE, FIRST_STEPS),
  },
  {
    id: 'shop',
    title: 'The trader',
    text: 'Walk up to the snail to spend your gems. The boss is next.',
    picture: art.get('merchant'),
    isNeeded: ({ stage }) => stage === 'shop',
    isDone: after('shopOpened'),
  },
  {
    id: 'doors',
    title: 'Choose a door',
    text: 'Each shows what its room will give. Walk through one.',
    picture: art.get('door-open'),
    isNeeded: ({ stage }) => stage === 'doors',
    isDone: after('entered'),
  },
  {
    id: 'dash',
    title: 'Dash',
    text: 'Red marks an attack. Press {dash}: nothing hurts you in a dash.',
    touchText: 'Red marks an attack. Tap the corner button: nothing hurts you in a dash.',
    picture: ACTION_GLYPHS.dash,
    isNeeded: (now) => anyEnemy(now, ({ act }) => act?.stage === 'windUp'),
    isDone: afterUsing('dash'),
  },
  {
    id: 'spin',
    title: 'Spin',
    text: 'Press {spin} to hit everything round you.',
    touchText: 'Tap the circling arrows to hit everything round you.',
    picture: ACTION_GLYPHS.spin,
    isNeeded: (now) => anyEnemy(now, (enemy) => isWithin(enemy, heroIn(now), CROWDED_WITHIN)),
    isDone: afterUsing('spin'),
  },
  {
    id: 'spell',
    title: 'Cast your spell',
    text: 'Your hits have earned the energy. Aim and press {spell}.',
    touchText: 'Your hits have earned the energy. Tap the stars.',
    picture: ACTION_GLYPHS.spell,
    isNeeded: (now) => anyEnemy(now) && canCast(now.content, heroIn(now)),
    isDone: afterUsing('spell'),
  },
  {
    id: 'armour',
    title: 'Armour',
    text: 'Hits do not interrupt an armoured enemy. Break its second bar first.',
    picture: art.get('armour'),
    isNeeded: (now) => anyEnemy(now, ({ armour }) => armour > 0),
    isDone: after('armourBroke'),
  },
  {
    id: 'recall',
    title: 'Recall',
    text: 'Press {throw} again to call it back. It hits on the way home too.',
    touchText: 'Tap in the right half to call it back. It hits on the way home too.',
    picture: ACTION_GLYPHS.recall,
    isNeeded: ({ content, encounter, room }) =>
      room <= LAST_ROOM_FOR_RECALL &&
      encounter.arena.shots.some(({ type, leg }) => type === content.boomerang && leg === OUTWARD),
    isDone: after('recalled'),
  },
];
