import { svgAddress } from '../../../stage/art.ts';
import type { Ending } from '../../../ui/cabinet.ts';
import { clockOf } from '../../../ui/wording.ts';
import dawn from '../art/scenes/ending.svg?raw';
import type { Content } from '../rules/content-types.ts';
import { heroIn } from '../rules/gear/hero.ts';
import { lastRoom } from '../rules/route.ts';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { iconNamed, vistaOf } from './pictures.ts';

type Fate = Omit<Ending, 'figures'>;

function storyOf(hero: string): string[] {
  return [
    'The dragon falls, and floor by floor the forges go dark.',
    'Far below, the old court thaws and sleeps at last, and the gardens remember their hedges.',
    `${hero} climbs out into the dawn and, with nothing left to shoot, stands still.`,
  ];
}

/** The last scene, with whoever won standing on the shadow that it keeps for them. */
function dawnWith(sprite: string): string {
  const hero = `<image href="${art.get(sprite)}" x="514" y="460" width="240" height="240"/>`;
  return svgAddress(dawn.replace('</svg>', () => `${hero}</svg>`));
}

function defeat(content: Content, { slainBy, room, course, outfit }: State): Fate {
  const enemy = content.enemies.find(({ id }) => id === slainBy);
  const hazard = content.zones.find(slainBy ?? '');
  const killer = enemy?.name.replace(/^The /, '') ?? hazard?.name.toLowerCase();
  const sprite = enemy?.sprite ?? hazard?.look ?? '';
  const hero = heroIn(content, outfit).character.body.sprite;
  return {
    title: 'Defeated',
    cause: `Slain by ${killer ? `the ${killer}` : 'a stray shot'}, in room ${room} of ${course.name}.`,
    picture: art.find(sprite) ?? art.find(`${hero}-hurt`) ?? art.get(hero),
  };
}

function victory(content: Content, { course, outfit }: State): Fate {
  const beaten = `You cleared all ${lastRoom(course)} rooms of ${course.name}.`;
  const fate = { title: 'Victory', cause: beaten, picture: iconNamed('trophy'), backdrop: vistaOf(course) };
  if (course !== content.chapters.at(-1)) return fate;
  const { character } = heroIn(content, outfit);
  return { ...fate, backdrop: dawnWith(character.body.sprite), story: storyOf(character.name) };
}

export function ending(content: Content, state: State): Ending {
  const { tally, course } = state;
  return {
    ...(state.outcome === 'won' ? victory(content, state) : defeat(content, state)),
    figures: [
      { label: 'Score', value: tally.score },
      { label: 'Room', value: `${state.room}/${lastRoom(course)}` },
      { label: 'Time', value: clockOf(state.tick) },
      { label: 'Level', value: state.level },
      { label: 'Kills', value: tally.kills },
      { label: 'Damage taken', value: tally.damageTaken },
    ],
  };
}
