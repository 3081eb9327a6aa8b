// Statuses, zones, hazards and fittings. A new one fails here until it is given a case.

import { describe, expect, test } from 'vitest';
import { equip } from '../../../engine/arena/health.ts';
import { maxEnergyOf } from '../../../engine/arena/pickups.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { placeHazards } from '../../../engine/arena/step.ts';
import { must } from '../../../engine/testing/must.ts';
import { heroKit } from '../rules/encounter.ts';
import { manaRegenOf } from '../rules/gun/mana.ts';
import { destroysShotAt } from '../testing/claims.ts';
import { nameOf } from '../testing/names.ts';
import { prove, proving } from '../testing/proving.ts';
import { FIRING, lane, type Scene, scene } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

/** Whether a post takes damage under this name. */
const hurts = (gun: string) => (name: string) =>
  prove(gun, [[208]])
    .room.seen('hurt')
    .some(({ source }) => source === name);

function statAfter(gun: string, stat: 'speed' | 'damageTaken'): number {
  const { room } = prove(gun, [[200]], { seconds: 0.4 });
  return statOf(room.world, room.foe(), stat, 100);
}

const EFFECTS: Record<string, (name: string) => boolean> = {
  burn: hurts('dart ignite'),
  venom: hurts('dart venom'),
  hex: () => statAfter('dart hex', 'damageTaken') > 100,
  chill: () => statAfter('icicle', 'speed') < 100,
  frozen: () => statAfter('dart freeze', 'damageTaken') > 100,
  hardened() {
    const room = scene('dart', { content: proving });
    const boss = room.place('sphinx', 400);
    return statOf(room.play(0.5).world, boss, 'damageTaken', 100) < 100;
  },
  embers: hurts('dart fire-trail pierce'),
  'acid-pool': hurts('dart acid'),
  crystal: () => destroysShotAt('dart bulwark', 0, 620),
};

const hazards = shipped.dungeons.map(({ hazard }) => hazard);

test.each([...shipped.statuses.all, ...shipped.zones.all.filter((zone) => !hazards.includes(zone))])(
  '$name has its effect',
  (type) => {
    expect(EFFECTS[nameOf(type)]?.(type.name)).toBe(true);
  },
);

describe.each(hazards)('the hazard $name', ({ id }) => {
  function beside(): Scene {
    const room = scene('dart', { content: proving, layout: lane('@^') });
    room.place('post', 96);
    placeHazards(room.world, proving.zones.get(id));
    return room;
  }

  test('hurts both sides', () => {
    const room = beside();
    const post = room.foe();
    room.until(() => room.damageTo(post) > 0 && room.damageTo(room.hero) > 0, {}, 120);
    expect(room.state.slainBy).toBe(id);
  });

  test('ends with the fight', () => {
    const room = beside();
    room.foe().health = 0;
    expect(room.play(10).seen('hurt')).toEqual([]);
  });
});

test.each(shipped.fittings.all)('the fitting $name changes health, mana or shots', ({ id }) => {
  function figuresWith(...ids: string[]): number[] {
    const room = scene('dart', { content: proving });
    const { world, hero } = room;
    equip(
      world,
      hero,
      heroKit(
        proving,
        ids.map((one) => proving.fittings.get(one)),
      ),
    );
    const { speed } = must(room.play(0.1, FIRING).shots[0]);
    return [hero.maxHealth, maxEnergyOf(world, hero), manaRegenOf(world, hero), speed];
  }
  expect(figuresWith(id)).not.toEqual(figuresWith());
});
