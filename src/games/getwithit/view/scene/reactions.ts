// How each event looks and sounds.

import { HEROES } from '../../../../engine/arena/events.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Sound } from '../../../../platform/audio/sound.ts';
import { chips, SHAKE, sparks } from '../../../../stage/arena/hit-reactions.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { CREAM, GOLD, HEALING } from '../../../../stage/colours.ts';
import type { Burst } from '../../../../stage/particles.ts';
import type { ClimbEvent } from '../../rules/climb-state.ts';
import { toMetres } from '../../rules/level.ts';
import { PALETTES } from '../scenery/palettes.ts';
import { sounds } from '../sounds.ts';
import { inView } from './frame.ts';
import { foeDied, foeHurt, knightHurt } from './hurts.ts';
import { underfoot } from './knight.ts';
import { dust, type Stagecraft } from './stagecraft.ts';

/** In metres a second. */
const HARD = { clang: 9, landing: 13 };
const SOFT_LANDING = 3;

function rubble({ climb }: Stagecraft, count: number, scale: number): Burst {
  return { ...chips([PALETTES[climb.level.scenery].dust], count, 30), scale, fall: 220, ms: 700 };
}

/** Along a piece of crumbling ground. */
function disturb(
  { climb, effects, shows }: Stagecraft,
  index: number,
  sound: Sound,
  bursts: readonly Burst[],
): void {
  const slab = climb.level.crumbling[index];
  if (!slab || !shows(slab)) return;
  for (const share of [-0.35, 0, 0.35]) {
    for (const burst of bursts) effects.burst(inView({ x: slab.x + slab.width * share, y: slab.y }), burst);
  }
  audio.play(sound);
}

type Reactions = {
  [Type in ClimbEvent['type']]?: (stage: Stagecraft, event: ClimbEvent & { type: Type }) => void;
};

const REACTIONS: Reactions = {
  jumped({ climb, knight, effects, nowMs }, at) {
    knight.squash(-0.2, nowMs);
    effects.burst(underfoot(at), dust(climb, 3, 24));
    audio.play(sounds.jump);
  },
  landed({ climb, knight, effects, nowMs }, { speed, ...at }) {
    if (speed < SOFT_LANDING) return;
    knight.squash(Math.min(0.28, speed * 0.018), nowMs);
    effects.burst(underfoot(at), dust(climb, speed > HARD.landing ? 8 : 4, 20 + speed * 2));
    audio.play(sounds.land);
  },
  launched({ climb, knight, effects, nowMs }, at) {
    knight.squash(-0.25, nowMs);
    effects.bloom(inView(at), 'ring', CREAM, 0.6, 240);
    effects.burst(inView(at), dust(climb, 6, 56));
    audio.play(sounds.launch);
  },
  clanged({ climb, effects }, { speed, ...at }) {
    const isHard = speed > HARD.clang;
    effects.burst(inView(at), sparks([GOLD, CREAM], isHard ? 7 : 3, 20 + speed * 2));
    audio.play(isHard ? sounds.clang : sounds.clink);
    if (!isHard) return;
    effects.burst(inView(at), chips([PALETTES[climb.level.scenery].dust], 4, 50));
    effects.shake(SHAKE.hit);
  },
  swung: () => audio.play(sounds.whoosh),
  snappedBack({ climb, effects }, at) {
    effects.burst(inView(at), dust(climb, 5, 30));
    audio.play(arenaSounds.blink);
  },
  coinTaken({ effects }, { isLast, ...at }) {
    effects.bloom(inView(at), 'ring', GOLD, 0.45, 220);
    effects.burst(inView(at), { ...sparks([GOLD, CREAM], 7, 56), sprite: 'twinkle', ms: 420 });
    audio.play(isLast ? sounds.allCoins : sounds.coin);
  },
  checkpointReached({ climb, effects }) {
    effects.bloom(inView(climb.knight), 'ring', HEALING, 1.6, 420);
    effects.burst(inView(climb.knight), chips([HEALING, GOLD, CREAM], 16, 150));
    audio.play(sounds.checkpoint);
  },
  healed({ climb, effects }) {
    const hearts = { sprite: 'heart', count: 5, tints: [CREAM], scale: 0.18, reach: 70, fall: -60, ms: 700 };
    effects.burst(inView(climb.knight), hearts);
    audio.play(arenaSounds.heal);
  },
  cracked: (stage, { index }) => disturb(stage, index, sounds.crack, [rubble(stage, 2, 0.1)]),
  crumbled: (stage, { index }) =>
    disturb(stage, index, sounds.crumble, [rubble(stage, 5, 0.26), dust(stage.climb, 3, 36)]),
  regrown: (stage, { index }) => disturb(stage, index, sounds.regrow, [dust(stage.climb, 3, 36)]),
  fell: () => audio.play(sounds.fall),
  hurt: (stage, event) => (event.team === HEROES ? knightHurt : foeHurt)(stage, event),
  died(stage, event) {
    if (event.team === HEROES) audio.play(arenaSounds.heroDeath);
    else foeDied(stage, event.bodyId, toMetres(stage.climb.level, event));
  },
};

export function react(stage: Stagecraft, event: ClimbEvent): void {
  const reaction = REACTIONS[event.type] as ((stage: Stagecraft, event: ClimbEvent) => void) | undefined;
  reaction?.(stage, event);
}
