import { audio } from '../../../../platform/audio/audio.ts';
import { CREAM, DANGER, GOLD, HEALING, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { arch, springOut } from '../../../../stage/timeline.ts';
import type { Encounter } from '../../rules/encounter.ts';
import type { Event } from '../../rules/events.ts';
import { typeOfCarried } from '../../rules/things.ts';
import { sounds } from '../sounds.ts';
import type { BoardScene } from './board-scene.ts';
import { BURSTS } from './bursts.ts';
import { centreOf, feetOf } from './geometry.ts';
import { chestOf, dealIn, face, flinch, fly, hop, lunge, pop, raise, swing, wipe } from './motions.ts';

/** Shake in world units, and hit-stop. */
const BLOWS = {
  hit: { shake: 3, stopMs: 0 },
  kill: { shake: 7, stopMs: 80 },
  hurt: { shake: 12, stopMs: 120 },
};
const WHITE = '#ffffff';
const ARROW = { look: 'arrow', scale: 0.5, tint: WHITE, heading: 0, ms: 130 };
const ENEMY_ARROW = { ...ARROW, tint: '#ff5c85', ms: 160 };
const FIREBALL = { look: 'fireball', scale: 0.62, tint: WHITE, heading: (3 * Math.PI) / 4, ms: 260 };

export interface Cue {
  scene: BoardScene;
  /** How things stand once the whole turn is over. */
  after: Encounter;
  hitStop(ms: number): void;
  showHealth(health: number): void;
  /** Shows `after` everywhere at once, as a new room does behind the curtain. */
  cut(): void;
}

function land({ scene, hitStop }: Cue, blow: keyof typeof BLOWS): void {
  scene.effects.shake(BLOWS[blow].shake);
  hitStop(BLOWS[blow].stopMs);
}

type Acts = {
  [Type in Event['type']]: (cue: Cue, event: Extract<Event, { type: Type }>) => void | Promise<void>;
};

/** The turn waits for an act that returns a promise. Every event has one, so no action is silent. */
const ACTS: Acts = {
  stepped({ scene }, { from, to }) {
    audio.play(sounds.step);
    scene.effects.burst(feetOf(from), BURSTS.dust);
    return hop(scene, feetOf(to));
  },
  sensed({ scene }, { tile }) {
    audio.play(sounds.clue);
    scene.effects.bloom(centreOf(tile), 'ring', GOLD, 1.9, 420);
  },
  async exploded({ scene }, { tile }) {
    const mine = scene.atlas.sprite('mine');
    mine.position.copyFrom(centreOf(tile, 0, 10));
    audio.play(sounds.clue);
    await scene.effects.animate(mine, 380, (t) => mine.scale.set(0.8 * springOut(t)));
    audio.play(sounds.explosion);
    scene.effects.burst(centreOf(tile), BURSTS.blast);
    scene.effects.bloom(centreOf(tile), 'impact', GOLD, 2.4, 360);
    scene.effects.bloom(centreOf(tile), 'glow', '#ff7a24', 5, 600);
  },
  async attacked({ scene, after }, { tile, weapon, critical }) {
    await lunge(scene, feetOf(tile));
    audio.play(weapon ? sounds.swing : sounds.punch);
    swing(scene, weapon ? typeOfCarried(after.content, weapon).sprite : 'fist', centreOf(tile));
    scene.effects.bloom(centreOf(tile), 'impact', critical ? GOLD : CREAM, critical ? 1.3 : 0.8, 200);
    scene.effects.burst(centreOf(tile), BURSTS.sparks);
    if (!critical) return;
    audio.play(sounds.critical);
    scene.effects.number(centreOf(tile, 0, -55), 'Critical!', GOLD, 52);
  },
  drank({ scene, after }, { item }) {
    audio.play(sounds.drink);
    raise(scene, typeOfCarried(after.content, item).sprite);
    return scene.timeline.wait(200);
  },
  async cast({ scene }, { tiles }) {
    audio.play(sounds.fireball);
    flinch(scene, scene.hero);
    await Promise.all(tiles.map((tile) => fly(scene, FIREBALL, chestOf(scene.hero), centreOf(tile))));
    for (const tile of tiles) {
      scene.effects.burst(centreOf(tile), BURSTS.fire);
      scene.effects.bloom(centreOf(tile), 'glow', '#ff7a24', 2.2, 400);
    }
  },
  async shot({ scene }, { tile }) {
    audio.play(sounds.bowShot);
    face(scene.hero, centreOf(tile));
    await fly(scene, ARROW, chestOf(scene.hero), centreOf(tile));
    audio.play(sounds.arrowHit);
    scene.effects.bloom(centreOf(tile), 'impact', PLAYER_SHOT, 0.5, 180);
  },
  async rolled({ scene }, { tile, value }) {
    const dice = scene.pieces.get(tile);
    if (!dice) return;
    audio.play(sounds.diceRoll);
    await scene.timeline.tween(420, (t) => {
      dice.puppet.lift = 34 * arch(t);
      dice.puppet.body.rotation = 0.5 * Math.sin(t * Math.PI * 4);
    });
    dice.showEnemyValue(value);
    scene.effects.number(centreOf(tile, 0, -45), `${value}!`, GOLD, 54);
    await scene.timeline.wait(220);
  },
  wounded(cue, { tile, amount, left }) {
    const piece = cue.scene.pieces.get(tile);
    cue.scene.effects.number(centreOf(tile, -8, -25), `−${amount}`, CREAM, amount > 1 ? 48 : 36);
    if (!piece || left === 0) return;
    land(cue, 'hit');
    piece.showEnemyValue(left);
    piece.puppet.flash();
    flinch(cue.scene, piece.puppet);
  },
  reflected({ scene }, { tile }) {
    audio.play(sounds.mirrorBreak);
    scene.effects.burst(centreOf(tile), BURSTS.glass);
    return fly(
      scene,
      { ...ARROW, look: 'spark', scale: 0.7, tint: '#8fe0ff' },
      centreOf(tile),
      chestOf(scene.hero),
    );
  },
  slain(cue, { tile }) {
    const piece = cue.scene.lift(tile);
    audio.play(sounds.kill);
    land(cue, 'kill');
    if (piece) void pop(cue.scene, piece);
    cue.scene.effects.burst(centreOf(tile), BURSTS.smoke);
    cue.scene.effects.burst(centreOf(tile), BURSTS.remains);
  },
  usedUp({ scene }) {
    audio.play(sounds.weaponBreak);
    scene.effects.burst(chestOf(scene.hero), BURSTS.splinters);
  },
  enemyShot({ scene }, { tile }) {
    const archer = scene.pieces.get(tile);
    audio.play(sounds.enemyShot);
    if (archer) flinch(scene, archer.puppet);
    return fly(scene, ENEMY_ARROW, centreOf(tile), chestOf(scene.hero));
  },
  hurt(cue, { amount, health, source }) {
    const { hero, effects } = cue.scene;
    audio.play(sounds.hurt);
    // An archer hurts on every step, which is no occasion to stop the game.
    land(cue, source.cause === 'arrow' ? 'hit' : 'hurt');
    cue.showHealth(health);
    effects.number(chestOf(hero, -28), `−${amount}`, DANGER, 50);
    hero.look = 'hero-hurt';
    hero.flash();
    void effects.timeline.wait(320).then(() => {
      if (hero.look === 'hero-hurt') hero.look = 'hero';
    });
  },
  dodged({ scene }) {
    audio.play(sounds.dodge);
    scene.effects.number(chestOf(scene.hero, -28), 'Dodge!', PLAYER_SHOT, 40);
    void scene.effects.timeline.tween(220, (t) => scene.hero.pivot.set(26 * scene.hero.facing * arch(t), 0));
  },
  healed({ scene, showHealth }, { amount, health }) {
    audio.play(sounds.heal);
    showHealth(health);
    scene.effects.number(chestOf(scene.hero, 14), `+${amount}`, HEALING, 44);
    scene.effects.burst(chestOf(scene.hero), BURSTS.healing);
  },
  async died({ scene, cut }) {
    const { hero, timeline, effects } = scene;
    audio.play(sounds.death);
    await timeline.tween(420, (t) => {
      hero.lift = 40 * arch(t);
      hero.body.rotation = -1.5 * hero.facing * t;
    });
    effects.burst(chestOf(hero), BURSTS.smoke);
    cut();
    await timeline.tween(260, (t) => hero.scale.set(springOut(t)));
    await timeline.wait(450);
  },
  took({ scene, after }, { tile, item }) {
    audio.play(item.kind === 'weapon' ? sounds.takeWeapon : sounds.takeItem);
    scene.lift(tile)?.destroy();
    raise(scene, typeOfCarried(after.content, item).sprite);
    scene.effects.bloom(centreOf(tile), 'ring', CREAM, 0.8, 260);
  },
  earned({ scene }, { amount }) {
    audio.play(sounds.gold);
    scene.effects.burst(chestOf(scene.hero), BURSTS.coins);
    scene.effects.number(chestOf(scene.hero, -28), `+${amount}`, GOLD, 44);
  },
  bought({ scene, after }, { tile, passive }) {
    audio.play(sounds.buy);
    raise(scene, after.content.passives.get(passive).sprite);
    scene.effects.burst(centreOf(tile), BURSTS.glitter);
  },
  wielded({ scene, after }, { weapon }) {
    audio.play(sounds.wield);
    raise(scene, weapon ? typeOfCarried(after.content, weapon).sprite : 'fist');
  },
  discarded({ scene }) {
    audio.play(sounds.discard);
    scene.effects.burst(chestOf(scene.hero), BURSTS.smoke);
  },
  flagged({ scene }, { tile }) {
    audio.play(sounds.flag);
    scene.effects.burst(feetOf(tile), BURSTS.dust);
  },
  unlocked({ scene }) {
    audio.play(sounds.unlock);
    for (const [tile, { kind }] of scene.pieces) {
      if (kind !== 'door') continue;
      scene.effects.burst(centreOf(tile), BURSTS.glitter);
      scene.effects.bloom(centreOf(tile), 'ring', GOLD, 1.5, 450);
    }
  },
  left({ scene }) {
    audio.play(sounds.descend);
    return scene.timeline.tween(130, (t) => scene.hero.scale.set(1 - t));
  },
  entered({ scene, cut }) {
    return wipe(scene, () => {
      cut();
      dealIn(scene);
    });
  },
  revealed({ scene }, { mines }) {
    if (mines.length > 0) audio.play(sounds.reveal);
    for (const tile of mines) {
      const mine = scene.atlas.sprite('mine');
      mine.position.copyFrom(centreOf(tile));
      scene.effects.bloom(centreOf(tile), 'ring', DANGER, 1.2, 500);
      void scene.effects.animate(mine, 1500, (t) => {
        mine.scale.set(0.75 * springOut(Math.min(1, t * 6)));
        mine.alpha = Math.min(1, (1 - t) * 5);
      });
    }
  },
  undone({ scene, after }) {
    audio.play(sounds.undo);
    scene.effects.bloom(centreOf(after.board.heroTile), 'ring', PLAYER_SHOT, 1, 260);
  },
};

/** Plays a turn's events in order. */
export async function perform(cue: Cue, events: readonly Event[]): Promise<void> {
  cue.scene.marks.hideAdvice();
  for (const event of events) {
    // The table pairs each act with its own event, which TypeScript cannot follow through the look-up.
    const act = ACTS[event.type] as (cue: Cue, event: Event) => void | Promise<void>;
    await act(cue, event);
  }
}
