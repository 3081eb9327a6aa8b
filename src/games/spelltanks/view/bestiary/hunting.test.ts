import { expect, test } from 'vitest';
import { spelltanks } from '../../rules/game.ts';
import { partsFrom } from '../../rules/loot.ts';
import { carriersOf, killsToCertainDrop, tanksOf } from './hunting.ts';

const { content } = spelltanks.content.load();

test('with no luck at all, a part drops on the very kill that the bestiary promises', () => {
  const unlucky = {
    ...content,
    campaign: { ...content.campaign, drops: { percent: 0, pity: 3, ofBoss: 0 } },
  };
  const [preset] = content.dungeons[0].presets;
  const journey = { seed: 'dry', hunts: [] };
  const kills = Array.from({ length: 4 }, () => [
    killsToCertainDrop(unlucky, journey.hunts, preset),
    partsFrom(unlucky, journey, preset).length,
  ]);
  expect(kills).toEqual([
    [3, 0],
    [2, 0],
    [1, 1],
    [3, 0],
  ]);
});

test('a tank is listed under exactly the parts that it drops', () => {
  for (const preset of content.dungeons.flatMap(tanksOf)) {
    const journey = { seed: 'hunt', hunts: [] };
    const kills = content.campaign.drops.pity * preset.carries.length;
    const dropped = Array.from({ length: kills }, () => partsFrom(content, journey, preset)).flat();
    const listed = content.parts.all.filter((part) =>
      carriersOf(content, part).some((by) => by.preset === preset),
    );
    expect(new Set(listed), preset.name).toEqual(new Set(dropped));
  }
});
