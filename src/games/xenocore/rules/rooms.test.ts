import { expect, test } from 'vitest';
import { ticksIn } from '../../../engine/core/game.ts';
import { content } from '../testing/content.ts';
import { newRun } from '../testing/scene.ts';
import { conditionOf, enterRoom } from './rooms.ts';

test("the first room is quiet for two and a half seconds, and its hazards sleep; the second's do not", () => {
  const run = newRun('a first morning');
  const second = enterRoom(content, { ...run.state, room: 2 }, conditionOf(run.state), 0).encounter.arena;
  expect(run.arena.layout.terrain.hazards).not.toEqual([]);
  expect(second.layout.terrain.hazards).not.toEqual([]);

  run.next('wave');
  expect(run.arena).toMatchObject({ tick: ticksIn(2.5), zones: [] });
  expect(second.calmUntil).toBe(0);
  expect(second.zones).toHaveLength(second.layout.terrain.hazards.length);
});
