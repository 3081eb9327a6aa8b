// Phaser's Arcade physics at its quickest: nothing is drawn, and bodies only move, bounce and overlap.

import Phaser from 'phaser';
import { TICKS_PER_SECOND } from '../../src/engine/core/game.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { anyStart, type Contender, ENEMY, ENEMY_COUNT, HEIGHT, SHOT, WIDTH } from './field.ts';

function headlessScene(): Promise<Phaser.Scene> {
  return new Promise((resolve) => {
    new Phaser.Game({
      type: Phaser.HEADLESS,
      width: WIDTH,
      height: HEIGHT,
      banner: false,
      audio: { noAudio: true },
      physics: { default: 'arcade', arcade: { fps: TICKS_PER_SECOND, maxEntries: 16 } },
      scene: {
        create(this: Phaser.Scene) {
          resolve(this);
        },
      },
    });
  });
}

function groupOf(scene: Phaser.Scene, kind: typeof SHOT, count: number): Phaser.Physics.Arcade.Group {
  const stream = openStream('phaser', 'bench', count);
  const group = scene.physics.add.group({
    collideWorldBounds: true,
    bounceX: 1,
    bounceY: 1,
    allowDrag: false,
    allowGravity: false,
    allowRotation: false,
  });
  for (let made = 0; made < count; made++) {
    const { x, y, angle, speed } = anyStart(stream, kind);
    const zone = scene.add.zone(x, y, 2 * kind.radius, 2 * kind.radius);
    group.add(zone);
    const body = zone.body as Phaser.Physics.Arcade.Body;
    body.setCircle(kind.radius).setVelocity(Math.cos(angle) * speed, Math.sin(angle) * speed);
  }
  return group;
}

export async function phaserField(shotCount: number): Promise<Contender> {
  const scene = await headlessScene();
  scene.game.loop.stop();
  const field = { hits: 0, step: () => scene.physics.world.singleStep() };
  // Refusing each overlap skips the rest of Phaser's work on it.
  const count = () => {
    field.hits++;
    return false;
  };
  scene.physics.add.overlap(
    groupOf(scene, ENEMY, ENEMY_COUNT),
    groupOf(scene, SHOT, shotCount),
    undefined,
    count,
  );
  return field;
}

export const PHASER_VERSION = Phaser.VERSION;
