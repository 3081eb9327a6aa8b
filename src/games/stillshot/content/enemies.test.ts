import { expect, test } from 'vitest';
import { spawnEnemy } from '../../../engine/arena/spawning.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { outing } from '../testing/outing.ts';
import { PROVING_LOADED, proving } from '../testing/proving.ts';

test.each(proving.enemies.filter(({ id }) => id.startsWith('stillshot:')).map((type) => [type.name, type]))(
  'the %s hurts a hero who stands there, but only after a warning',
  (_, type) => {
    const run = outing({ loaded: PROVING_LOADED });
    run.state.route[1] = proving.layouts.get('test:yard');
    run.skipTo(1).arena.waves = [];
    const at = { x: run.hero.x, y: run.hero.y - 300 };
    spawnEnemy(worldOf(proving, run.arena), { type, armoured: false }, at);
    // With the weapon never ready, whatever it summons lives to attack.
    run.state.encounter.readyAt = 1e6;
    run.playUntil(({ hero }) => hero.health < hero.maxHealth);
    expect(run.arena.tick - run.seen('windUp')[0].tick).toBeGreaterThanOrEqual(24);
  },
);
