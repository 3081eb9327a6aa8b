import type { Ending } from '../../../ui/cabinet.ts';
import { clockOf } from '../../../ui/wording.ts';
import type { Content } from '../rules/content-types.ts';
import { dungeonAt } from '../rules/map.ts';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { portraitOf, SCENES } from './portraits.ts';
import { hazardPicture, levelName } from './words.ts';

function killerOf(content: Content, { slainBy }: State): { name: string; picture: string | undefined } {
  const tank = content.presets.find(slainBy ?? '');
  const hazard = content.zones.find(slainBy ?? '');
  if (tank) return { name: `the ${tank.name.replace(/^The /, '')}`, picture: portraitOf(tank.body) };
  if (hazard) return { name: `the ${hazard.name.toLowerCase()}`, picture: hazardPicture(hazard) };
  return { name: slainBy === content.hero.id ? 'your own gun' : 'a stray shot', picture: art.get('wreck') };
}

function fateOf(content: Content, state: State): Omit<Ending, 'figures'> {
  if (state.choice?.kind === 'victory') {
    const cause = 'You beat every dungeon, and rolled home with the crown.';
    return { title: 'Victory', cause, picture: art.get('portrait'), backdrop: SCENES.ending };
  }
  const { name, picture } = killerOf(content, state);
  const death = `Destroyed by ${name}, in the ${dungeonAt(content, state.level).name}.`;
  if (!state.hasWon) return { title: 'Wrecked', cause: death, picture };
  const cause = `You won, and rolled on to ${levelName(content, state.level)}. ${death}`;
  return { title: 'Victory, and then some', cause, picture, backdrop: SCENES.ending };
}

export function ending(content: Content, state: State): Ending {
  const { tally } = state;
  return {
    ...fateOf(content, state),
    figures: [
      { label: 'Score', value: tally.score },
      { label: 'Rooms', value: state.explored },
      { label: 'Time', value: clockOf(state.tick) },
      { label: 'Kills', value: tally.kills },
      { label: 'Parts', value: state.parts.length },
      { label: 'Damage taken', value: tally.damageTaken },
    ],
  };
}
