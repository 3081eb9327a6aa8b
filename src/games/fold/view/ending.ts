import type { Ending } from '../../../ui/cabinet.ts';
import { clockOf } from '../../../ui/wording.ts';
import type { Content } from '../rules/content-types.ts';
import { floorOf } from '../rules/floors.ts';
import type { State } from '../rules/state.ts';
import { art, pictureNamed, SCENES } from './art.ts';

function killerOf(content: Content, id: string): { name: string; sprite?: string } | undefined {
  if (id === 'mine') return { name: 'mine', sprite: 'mine' };
  return (
    content.bodies.find(id) ??
    content.crawler.enemies.find(id) ??
    content.getwithit.traps.find(id) ??
    content.zones.find(id)
  );
}

function death(content: Content, state: State): Omit<Ending, 'figures'> {
  const killer = killerOf(content, state.slainBy ?? '');
  const where = `${floorOf(content, state).name}, floor ${state.floor}.`;
  return {
    title: 'You died',
    cause: `${killer ? `Killed by the ${killer.name.replace(/^The /, '')}.` : 'You fell.'} ${where}`,
    picture: pictureNamed(killer?.sprite ?? '') ?? art.get('quill-hurt'),
  };
}

const VICTORY = {
  title: 'The Fold is open',
  cause: 'You beat the Unfolder in all its forms.',
  picture: art.get('quill-cheer'),
  backdrop: SCENES.ending,
};

export function ending(content: Content, state: State): Ending {
  const { tally } = state;
  return {
    ...(state.outcome === 'won' ? VICTORY : death(content, state)),
    figures: [
      { label: 'Score', value: tally.score },
      { label: 'Floor', value: `${state.floor} / ${content.floors.length}` },
      { label: 'Portal time', value: clockOf(state.tick) },
      { label: 'Portals', value: state.portalsClosed },
      { label: 'Kills', value: tally.kills },
      { label: 'Damage taken', value: tally.damageTaken },
    ],
  };
}
