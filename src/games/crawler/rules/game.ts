import { isAssistChange } from '../../../engine/core/assists.ts';
import { type Game, isPad, type Json } from '../../../engine/core/game.ts';
import { commandSchema } from './commands.ts';
import { contentModel } from './content.ts';
import { TILES } from './grid.ts';
import { newHero } from './hero.ts';
import { type Crawler, playInRun, type State, setupSchema, startInRoom } from './run.ts';
import { checkpoint, restore, resume, save } from './saving.ts';
import type { Thing } from './things.ts';

function projectThing(thing: Thing | null): Json {
  if (!thing) return null;
  return ['id' in thing ? thing.id : thing.kind, 'value' in thing ? thing.value : null];
}

export function projectBoard({ hero, board }: Pick<State, 'hero' | 'board'>): Record<string, Json> {
  return {
    room: board.room,
    luck: board.luck,
    hero: board.heroTile,
    health: hero.health,
    gold: hero.gold,
    score: hero.tally.score,
    grip: hero.grip,
    bag: hero.bag.map(projectThing),
    passives: hero.passives.map(({ id }) => id),
    things: board.things.map(projectThing),
    mines: board.mines,
    flags: board.flags,
    stood: TILES.filter((tile) => board.stood[tile]),
  };
}

export const crawler: Game<Crawler> = {
  id: 'crawler',
  rulesVersion: 1,
  content: contentModel,
  setupSchema,
  commandSchema,

  start: (content, premise) => startInRoom(content, premise, 1, newHero()),

  step(content, state, input, emit) {
    if (state.outcome || isPad(input)) return 'refused';
    if (!isAssistChange(input)) return playInRun(content, state, input, emit) ? 'ok' : 'refused';
    state.resistancePercent = input.assists.resistancePercent;
    return 'ok';
  },

  status(_, { outcome, hero }) {
    if (outcome) return { kind: 'ended', outcome };
    if (hero.health === 0) return { kind: 'choosing', options: [{ type: 'undo' }, { type: 'concede' }] };
    return { kind: 'running' };
  },

  progress: ({ turns, board, hero }) => ({
    tick: turns,
    depth: board.room,
    score: hero.tally.score,
    health: hero.health,
  }),

  build: ({ hero }) => [...hero.passives, ...hero.bag].flatMap((held) => held?.id ?? []),
  project: (state) => ({ turn: state.turns, outcome: state.outcome, ...projectBoard(state) }),
  save,
  restore,
  checkpoint,
  resume,
};
