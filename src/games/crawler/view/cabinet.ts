import type { Cabinet, Ending } from '../../../ui/cabinet.ts';
import type { Content } from '../rules/content.ts';
import { crawler } from '../rules/game.ts';
import type { Crawler, State } from '../rules/run.ts';
import { art } from './art.ts';
import { Build } from './Build.tsx';
import { GOAL_ROOMS } from './card.ts';
import { Guide } from './Guide.tsx';
import { Menu, ORDINARY_RUN } from './Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { playTheme } from './music/play.ts';
import { Play } from './Play.tsx';
import { deathText } from './words.ts';

function ending(content: Content, { hero, board, turns }: State): Ending {
  const { slainBy, tally } = hero;
  const killer = slainBy && (slainBy.cause === 'mine' ? 'mine' : content.enemies.find(slainBy.enemy)?.sprite);
  return {
    title: slainBy ? 'You died' : 'You made it',
    cause: slainBy ? deathText(content, slainBy) : 'You left the last room alive.',
    picture: art.get(killer ?? 'hero'),
    figures: [
      { label: 'Score', value: tally.score },
      { label: 'Room', value: board.room },
      { label: 'Kills', value: tally.kills },
      { label: 'Turns', value: turns },
      { label: 'Gold found', value: tally.goldFound },
      { label: 'Health lost', value: tally.damageTaken },
    ],
  };
}

export const cabinet: Cabinet<Crawler> = {
  game: crawler,
  themes: { menu: menuTheme, play: playTheme },
  defaultSetup: ORDINARY_RUN,
  goals: (_, { board: { room } }) => ({
    try: room >= GOAL_ROOMS.try,
    finish: room >= GOAL_ROOMS.finish,
    master: room >= GOAL_ROOMS.master,
  }),
  holdings: {
    of: crawler.build,
    look(content, id) {
      const type = content.passives.find(id) ?? content.weapons.find(id) ?? content.items.find(id);
      return type && { name: type.name, picture: art.get(type.sprite) };
    },
  },
  pictureNamed: (name, added) => art.find(name, added),
  rank: ({ practice, blind }) => ({
    ranked: !practice,
    labels: [...(practice ? ['Practice'] : []), ...(blind ? ['Blind'] : [])],
  }),
  ending,
  Menu,
  Play,
  Build,
  Guide,
};
