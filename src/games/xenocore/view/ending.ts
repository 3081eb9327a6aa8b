import type { Ending } from '../../../ui/cabinet.ts';
import { clockOf } from '../../../ui/wording.ts';
import type { Content } from '../rules/content-types.ts';
import { lastRoom, placeOf } from '../rules/route.ts';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { SCENES } from './pictures.ts';
import type { Profile } from './profile-format.ts';
import { wakingOf } from './story.ts';

/** A hazard's look is its sprite's name, but for these. */
const HAZARD_SPRITES = new Map([['magma', 'fissure']]);

function killerOf(content: Content, { slainBy }: State): { name: string; sprite: string } | undefined {
  const hazard = content.zones.find(slainBy ?? '');
  const creature = content.bodies.find(slainBy ?? '');
  return (
    creature ?? (hazard && { name: hazard.name, sprite: HAZARD_SPRITES.get(hazard.look) ?? hazard.look })
  );
}

function death(content: Content, state: State, profile: Profile): Omit<Ending, 'figures'> {
  const killer = killerOf(content, state);
  const where = `${placeOf(content, state.room).region.name}, room ${state.room}`;
  return {
    title: 'You died',
    cause: killer
      ? `Killed by the ${killer.name.replace(/^The /, '')}. ${where}.`
      : `The day ended. ${where}.`,
    picture: art.find(killer?.sprite ?? '') ?? art.get('hero-hurt'),
    backdrop: SCENES.crashSite,
    story: wakingOf(content, profile)?.lines,
  };
}

function victory(profile: Profile): Omit<Ending, 'figures'> {
  const news =
    profile.wins === 1
      ? 'Hardships are now open, in the menu.'
      : 'Hardships, in the menu, make it longer still.';
  return {
    title: 'You broke the loop',
    cause: `You saw the long day out. ${news}`,
    picture: art.get('hero'),
    backdrop: SCENES.ending,
  };
}

export function ending(content: Content, state: State, profile: Profile): Ending {
  const { tally } = state;
  return {
    ...(state.outcome === 'won' ? victory(profile) : death(content, state, profile)),
    figures: [
      { label: 'Score', value: tally.score },
      { label: 'Room', value: `${state.room} / ${lastRoom(content)}` },
      { label: 'Time', value: clockOf(state.tick) },
      { label: 'Kills', value: tally.kills },
      { label: 'Upgrades', value: state.build.length },
      { label: 'Damage taken', value: tally.damageTaken },
    ],
  };
}
