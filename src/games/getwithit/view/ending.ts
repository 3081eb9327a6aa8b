import { sum } from '../../../engine/core/maths.ts';
import type { Ending } from '../../../ui/cabinet.ts';
import type { Figure } from '../../../ui/Meters.tsx';
import type { Content } from '../rules/content-types.ts';
import { ABYSS, CRUSHED } from '../rules/dangers.ts';
import { isFinished, scoreOf } from '../rules/run.ts';
import type { State } from '../rules/state.ts';
import { art, sceneNamed } from './art.ts';
import { stopwatchOf } from './times.ts';

export function causeOfDeath(
  content: Content,
  { climb: { hurtBy } }: State,
): Pick<Ending, 'cause' | 'picture'> {
  const enemy = content.enemies.find(hurtBy ?? '');
  const trap = content.traps.find(hurtBy ?? '');
  if (enemy)
    return { cause: `A ${enemy.name.toLowerCase()} had the last word.`, picture: art.get(enemy.sprite) };
  if (trap)
    return { cause: `The ${trap.name.toLowerCase()} made their point.`, picture: art.get(trap.sprite) };
  const causes: Record<string, string> = {
    [ABYSS]: 'You fell, and there was no bottom.',
    [CRUSHED]: 'You were crushed by moving ground.',
  };
  return { cause: causes[hurtBy ?? ''] ?? 'You ran out of hearts.', picture: art.get('knight-down') };
}

export function figuresOf(state: State): Figure[] {
  const coins =
    sum(state.splits, (split) => split.coins) + (isFinished(state) ? 0 : state.climb.coinsTaken.length);
  return [
    { label: 'Time', value: stopwatchOf(state.tick) },
    { label: 'Coins', value: coins },
    { label: 'Deaths', value: state.deaths },
    { label: 'Score', value: scoreOf(state) },
    { label: 'Level', value: state.depth },
    { label: 'Levels done', value: state.splits.length },
  ];
}

export function ending(content: Content, state: State): Ending {
  const figures = figuresOf(state);
  if (state.outcome !== 'won') return { title: 'Case dismissed', ...causeOfDeath(content, state), figures };
  if (state.map) {
    return {
      title: 'Map complete',
      cause: `You finished ${state.map.name}.`,
      picture: art.get('knight-cheer'),
      figures,
    };
  }
  return {
    title: 'You got with it!',
    cause: 'The Lady Knight is found, and breakfast is saved.',
    picture: art.get('lady-knight-wave'),
    backdrop: sceneNamed('ending-2'),
    figures,
  };
}
