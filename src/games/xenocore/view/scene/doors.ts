import type { Container, Sprite } from 'pixi.js';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import type { Canvas } from '../../../../stage/arena/canvas.ts';
import { CREAM, DANGER, GOLD, HEALTH, light, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { lettering } from '../../../../stage/lettering.ts';
import type { Puppet } from '../../../../stage/puppet.ts';
import { springOut } from '../../../../stage/timeline.ts';
import type { Content } from '../../rules/content-types.ts';
import { placeOf } from '../../rules/route.ts';
import { doorSpots, doorsAreOpen } from '../../rules/run.ts';
import type { Reward, State } from '../../rules/state.ts';

const DOOR_SCALE = 0.8;
const ICON_HEIGHT = 45;
const OPENING_MS = 380;

interface Sign {
  icon: string;
  caption: string;
  colour: string;
}

function signOfReward(content: Content, reward: Reward): Sign {
  const { healthReward, currencyReward } = content.day;
  if (reward.kind === 'element') {
    const { sprite, name, colour } = content.elements.get(reward.element);
    return { icon: sprite, caption: name, colour };
  }
  return {
    boomerang: { icon: 'reward-boomerang', caption: 'Boomerang', colour: PLAYER_SHOT },
    health: { icon: 'reward-health', caption: `+${healthReward} max health`, colour: HEALTH },
    currency: { icon: 'reward-currency', caption: `+${currencyReward} gems`, colour: PLAYER_SHOT },
    nothing: { icon: 'reward-shop', caption: 'Trader', colour: GOLD },
  }[reward.kind];
}

function signOf(content: Content, state: State, reward: Reward): Sign {
  const sign = signOfReward(content, reward);
  if (placeOf(content, state.room + 1).use !== 'boss') return sign;
  return {
    icon: 'reward-boss',
    caption: reward.kind === 'nothing' ? 'Boss' : `Boss (reward: ${sign.caption})`,
    colour: DANGER,
  };
}

/** The ways out of a room. Once open, each shows its reward as a picture and in words. */
export class Doors {
  readonly #doors: { spot: Point; sign: Sign; arch: Puppet; caption: Sprite }[];
  #openedAtMs: number | undefined;

  constructor(content: Content, state: State, { cast, atlas }: ArenaView, captions: Container) {
    const spots = doorSpots(state);
    this.#doors = state.doors.map((reward, index) => {
      const spot = spots[index] ?? { x: 0, y: 0 };
      const named = signOf(content, state, reward);
      const sign = { ...named, icon: atlas.pick(named.icon) ?? 'reward-element' };
      const caption = captions.addChild(lettering(sign.caption, 26, light(sign.colour, 0.45)));
      caption.position.set(spot.x, spot.y + 24);
      return { spot, sign, caption, arch: cast.addProp('door-closed', spot, DOOR_SCALE) };
    });
  }

  draw({ floor, air, nowMs }: Canvas, state: State): void {
    if (doorsAreOpen(state)) this.#openedAtMs ??= nowMs - (state.stage.kind === 'shop' ? OPENING_MS : 0);
    const opened =
      this.#openedAtMs === undefined ? 0 : Math.min(1, 0.3 + (nowMs - this.#openedAtMs) / OPENING_MS);
    for (const { spot, sign, arch, caption } of this.#doors) {
      caption.alpha = opened;
      if (opened === 0) continue;
      const { x, y } = spot;
      arch.look = 'door-open';
      floor.put('glow', x, y + 14, 1.9, 0.55 * opened, sign.colour);
      air.put('glow', x, y - ICON_HEIGHT, 0.62, 0.8 * opened, sign.colour);
      air.put(sign.icon, x, y - ICON_HEIGHT + 3 * Math.sin(nowMs / 300 + x), 0.38 * springOut(opened));
      const rise = (nowMs / 900) % 1;
      floor.put(
        'arrowhead',
        x,
        y + 84 - 26 * rise,
        0.2,
        opened * Math.sin(rise * Math.PI),
        CREAM,
        -Math.PI / 2,
      );
    }
  }
}
