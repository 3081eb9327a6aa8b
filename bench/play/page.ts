// The whole site, with a benchmark's hands on the controls.

import '../../src/app/main.tsx';
import type { GameId } from '../../src/cli/games.ts';
import type { GameTypes, Input } from '../../src/engine/core/game.ts';

const hands = () => import('./hands.ts');

const bench = {
  playInputs: async (inputs: Input<GameTypes>[]) => (await hands()).playInputs(inputs),
  letBotPlay: async (id: GameId, seconds: number) => (await hands()).letBotPlay(id, seconds),
  holdPlay: async () => (await hands()).holdPlay(),
  timeSeek: async (place: number) => (await import('./seeking.ts')).timeSeek(place),
};

declare global {
  interface Window {
    bench: typeof bench;
  }
}

window.bench = bench;
