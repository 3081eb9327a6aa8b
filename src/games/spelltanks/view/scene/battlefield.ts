// What a run's rooms and the firing range have in common.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import type { Arena } from '../../../../engine/arena/state.ts';
import { worldOf } from '../../../../engine/arena/world.ts';
import type { ArenaView, Production } from '../../../../stage/arena/arena-view.ts';
import type { Canvas } from '../../../../stage/arena/canvas.ts';
import type { Looks } from '../../../../stage/arena/looks.ts';
import { RoomStage, type Setting } from '../../../../stage/arena/room-stage.ts';
import type { Pictures } from '../../../../stage/baked-pictures.ts';
import type { Box } from '../../../../stage/brush.ts';
import { PLAYER_SHOT } from '../../../../stage/colours.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import type { Content } from '../../rules/content-types.ts';
import { manaStateOf } from '../../rules/gun/mana.ts';
import { AMBIENCE, paintBackdrop } from '../backdrop/backdrop.ts';
import { FLOOR, VIEW } from '../backdrop/floor-plan.ts';
import { Ricochets } from '../sounds/ricochets.ts';
import { sounds } from '../sounds/sounds.ts';
import { drawGuns } from './gun-marks.ts';
import { LOOKS } from './looks.ts';
import { pictures } from './pictures.ts';
import { drawSpellMarks, trailColourOf } from './spell-marks.ts';
import { Tank } from './tank.ts';

const LOW_MANA = 0.25;
const STRAW = '#e8c060';

type Cues = Pick<Production, 'hitStop' | 'play'> & { onLost(): void };
type Gauge = 'plenty' | 'low' | 'silent';

function gaugeOf(content: Content, arena: Arena): Gauge {
  const tank = heroOf(arena);
  if (manaStateOf(tank, arena.tick) !== 'ready') return 'silent';
  return tank.energy < LOW_MANA * maxEnergyOf(worldOf(content, arena), tank) ? 'low' : 'plenty';
}

export function looksOf({ bodies, presets }: Content): Looks {
  const colours = bodies.all.map(({ id, sprite }) => [sprite, presets.find(id)?.colour ?? STRAW]);
  return { ...LOOKS, gore: Object.fromEntries(colours) };
}

export function settingOf(room: Parameters<typeof paintBackdrop>[1], { scenery }: Pictures): Setting {
  return { paint: (brush) => paintBackdrop(brush, room, scenery), moteColour: AMBIENCE[room.look].mote };
}

export class Battlefield {
  readonly stage: RoomStage;
  readonly #content: Content;
  readonly #pictures: Pictures;
  readonly #ricochets = new Ricochets();
  #gauge: Gauge = 'plenty';

  private constructor(stage: RoomStage, content: Content, baked: Pictures) {
    this.stage = stage;
    this.#content = content;
    this.#pictures = baked;
    stage.view.shots.trailColourOf = trailColourOf;
  }

  static async open(
    host: HTMLElement,
    content: Content,
    arena: Arena,
    cues: Cues,
    shown: Box = VIEW,
  ): Promise<Battlefield> {
    const [renderer, baked] = await Promise.all([prepareRenderer(), pictures()]);
    const looks = looksOf(content);
    const production = {
      ...cues,
      atlas: baked.atlas,
      looks,
      role: () => Tank,
      view: VIEW,
      shown,
      floor: FLOOR,
    };
    return new Battlefield(new RoomStage(renderer, host, production, arena), content, baked);
  }

  get view(): ArenaView {
    return this.stage.view;
  }

  settingFor(room: Parameters<typeof paintBackdrop>[1]): Setting {
    return settingOf(room, this.#pictures);
  }

  hasSprite(name: string): boolean {
    return this.#pictures.atlas.has(name);
  }

  drawGuns(canvas: Canvas): void {
    drawGuns(canvas, this.#content, this.view);
    drawSpellMarks(canvas);
    this.#followMana();
    if (this.#ricochets.heardIn(canvas.arena)) this.view.play(sounds.bounce);
  }

  /** The bar is heard running low, and the gun is seen and heard coming back. */
  #followMana(): void {
    const { arena, effects, play } = this.view;
    const gauge = gaugeOf(this.#content, arena);
    if (this.#gauge === 'plenty' && gauge === 'low') play(sounds.manaLow);
    if (this.#gauge === 'silent' && gauge !== 'silent') {
      effects.bloom(heroOf(arena), 'ring', PLAYER_SHOT, 0.6, 260);
      play(sounds.manaBack);
    }
    this.#gauge = gauge;
  }
}
