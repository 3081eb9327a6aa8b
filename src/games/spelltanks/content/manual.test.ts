import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { contentModel } from '../rules/content.ts';
import { assemble } from '../rules/gun/assembly.ts';
import { rowFromCode } from '../rules/gun/link.ts';
import { partsFrom } from '../rules/loot.ts';
import { planDungeon } from '../rules/map.ts';
import { scene } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

const manual = readFileSync(new URL('../../../../docs/spelltanks.md', import.meta.url), 'utf8');

test("each of the manual's links opens the example that it names", () => {
  const links = [...manual.matchAll(/^\| (.+?) +\|.*`(#\/spelltanks\?gun=.+)`/gm)];
  expect(links).toHaveLength(4);
  for (const [, name, link = ''] of links) {
    expect(rowFromCode(shipped.parts, link)).toEqual(shipped.guns.all.find((gun) => gun.name === name)?.row);
  }
});

describe("the manual's pack", () => {
  const [, text = ''] = manual.match(/```json\r?\n(.*?)```/s) ?? [];
  const [ruins] = shipped.dungeons;
  const listed = { ...ruins, presets: ['mypack:whaler'], boss: ruins?.boss.id, hazard: ruins?.hazard.id };
  const { content } = contentModel.load([
    { name: 'example.json', text },
    { name: 'dungeons.json', text: JSON.stringify({ dungeons: [listed] }) },
  ]);
  const whaler = content.presets.get('mypack:whaler');
  const { row } = content.guns.get('mypack:whaler-gun');

  test('has a gun that costs 20, and deals 20 + 10 to each of two tanks', () => {
    const room = scene('bolt', { content });
    const dummies = [100, 200, 300].map((gap) => room.place('dummy', gap));
    room.state.row = row;
    room.fire().play(1);
    const blows = dummies.map((dummy) =>
      room.hitsOn(dummy).map(({ blow, critical }) => (critical ? blow / 2 : blow)),
    );
    expect([assemble(row).cost, blows]).toEqual([20, [[20, 10], [20, 10], []]]);
  });

  test('has a preset that comes in its dungeon, and drops its own parts', () => {
    const { state } = scene('bolt', { content });
    const drops = Array.from({ length: 2 * content.campaign.drops.pity }, () =>
      partsFrom(content, state, whaler),
    );
    expect(planDungeon(content, 'manual', 0)[1]?.presets).toEqual([whaler]);
    expect(new Set(drops.flat().map(({ name }) => name))).toEqual(new Set(['Harpoon', 'Barb']));
  });
});
