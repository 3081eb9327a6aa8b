import { type Topic, Topics } from '../../../ui/Entry.tsx';
import { counted } from '../../../ui/wording.ts';
import type { Content } from '../rules/content-types.ts';
import { HEALTH_OF_A_HEART, POINTS } from '../rules/tuning.ts';
import { art } from './art.ts';

const HAMMER: Topic[] = [
  [
    'The hammer',
    art.get('hammer-head'),
    'It points at the mouse, or follows the right stick, and reaches further the further you point. Push it against rock and you move instead.',
  ],
  [
    'Vault',
    art.get('knight-jump'),
    'Point above your head and flick straight down, for three times the height of a jump. Sweep down from the side to be flung that way.',
  ],
  [
    'Hook',
    art.get('knight-glove'),
    'Lay the head on a ledge while you walk at the wall, then pull down and back.',
  ],
  [
    'Push off',
    art.get('knight-fall'),
    'Thrust down and into a wall to be thrown up and away. Two walls make a ladder.',
  ],
  [
    'Pogo',
    art.get('knight-cheer'),
    'Held straight down it is a stilt that you can jump from, and spikes cannot hurt it.',
  ],
  [
    'Swing',
    art.get('goblin-hurt'),
    'Only a fast head hurts, once a swing, and the faster the harder. A slow one just pushes.',
  ],
  [
    'Draw it in',
    art.get('hammer-butt'),
    'Hold its button, or point at yourself. Letting go thrusts it out. If it is caught behind rock, keep it drawn in and it snaps back.',
  ],
];

const THE_WAY: Topic[] = [
  [
    'Hearts',
    art.get('heart'),
    'You have five, and a second of safety after each hurt. No fall hurts, unless it has no bottom.',
  ],
  [
    'Checkpoints',
    art.get('flag-up'),
    'Passing one heals you. A death, or the pause menu, can take you back to it with your coins and the clock running. One life has none.',
  ],
  [
    'Coins',
    art.get('coin'),
    `You or the hammer can take them. Each is ${POINTS.coin} points, and none is needed.`,
  ],
  [
    'The clock',
    art.get('stopwatch'),
    `Dialogue stops it. A level is ${POINTS.level} points, and each second under par ${POINTS.secondUnderPar} more. Your best time races you as a ghost.`,
  ],
  ['The goal', art.get('lady-knight'), 'Reach each door, and talk to the Lady Knight at the very top.'],
];

export function Guide({ content }: { content: Content }) {
  const dangers = [...content.enemies.all, ...content.traps.all].map(
    ({ name, sprite, about, damage }): Topic => [
      name,
      art.get(sprite),
      `${about} A touch costs ${counted(damage / HEALTH_OF_A_HEART, 'heart')}.`,
    ],
  );
  return (
    <>
      <Topics title="Moves" topics={HAMMER} />
      <Topics title="Dangers" topics={dangers} />
      <Topics title="The way up" topics={THE_WAY} />
    </>
  );
}
