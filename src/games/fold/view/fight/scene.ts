// A fight's canvas: one game's room and enemies, and a hero who brings all three games' effects.

import type { Renderer } from 'pixi.js';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import { type ArenaEvent, HEROES } from '../../../../engine/arena/events.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Session } from '../../../../platform/play/session.ts';
import type { Canvas } from '../../../../stage/arena/canvas.ts';
import type { Role } from '../../../../stage/arena/cast.ts';
import { standCover } from '../../../../stage/arena/cover.ts';
import { type Framing, type RoomPlan, RoomStage } from '../../../../stage/arena/room-stage.ts';
import { cuesFrom, drawSession } from '../../../../stage/arena/session-stage.ts';
import { Walker } from '../../../../stage/arena/walker.ts';
import type { Pictures } from '../../../../stage/baked-pictures.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import * as spelltanks from '../../../spelltanks/view/public.ts';
import * as stillshot from '../../../stillshot/view/public.ts';
import * as xenocore from '../../../xenocore/view/public.ts';
import { fullChargeOf, withCircle } from '../../rules/fight.ts';
import { type Fight, type Fold, type FoldEvent, isOfAFight } from '../../rules/state.ts';
import type { FightWay } from '../../rules/tuning.ts';
import { fightPictures } from '../atlases.ts';
import { looksIn } from '../looks.ts';

const { VIEW } = xenocore;

export const FRAMINGS: Record<FightWay, Framing> = {
  rift: { view: VIEW, shown: VIEW, floor: xenocore.FLOOR },
  circle: { view: VIEW, shown: VIEW, floor: spelltanks.FLOOR },
  gauntlet: { view: VIEW, shown: VIEW, floor: stillshot.WIDE.floor },
};

function dressRoom(stage: RoomStage, { way, arena }: Fight, plan: RoomPlan, pictures: Pictures): void {
  const { rows } = arena.layout;
  if (way === 'rift') {
    xenocore.dressRoom(stage, arena, plan, pictures);
  } else if (way === 'circle') {
    stage.show(
      arena,
      spelltanks.settingOf({ ...plan, look: spelltanks.lookNamed(plan.look), rows, doors: [] }, pictures),
    );
  } else {
    const room = {
      look: stillshot.lookOf(plan),
      rows,
      seed: plan.seed,
      use: plan.isLair ? 'boss' : 'fight',
    } as const;
    stage.show(arena, {
      paint: (brush) => stillshot.paintBackdrop(brush, room, pictures.scenery, stillshot.WIDE),
      moteColour: stillshot.AMBIENCE[room.look].mote,
    });
    standCover(stage.view.cast, rows, room.look, room.seed);
  }
}

export class FightScene {
  readonly #session: Session<Fold>;
  readonly #fight: Fight;
  readonly #stage: RoomStage;

  constructor(
    renderer: Renderer,
    pictures: Pictures,
    host: HTMLElement,
    session: Session<Fold>,
    fight: Fight,
  ) {
    const { state, loaded } = session.run;
    const { content } = loaded;
    const role: Role = ({ type }) => (content.spelltanks.presets.find(type.id) ? spelltanks.Tank : Walker);
    const production = {
      ...FRAMINGS[fight.way],
      ...cuesFrom(session),
      atlas: pictures.atlas,
      looks: looksIn(content, fight.way),
      role,
    };
    const plan = {
      look: fight.place.look,
      seed: `${state.seed} ${state.scenes}`,
      isLair: state.trial?.kind === 'boss' && !fight.circle,
    };
    this.#session = session;
    this.#fight = fight;
    this.#stage = new RoomStage(renderer, host, production, fight.arena);
    this.#stage.view.shots.trailColourOf = spelltanks.trailColourOf;
    this.#stage.view.drawFloor = (canvas) => this.#drawCircle(canvas);
    dressRoom(this.#stage, fight, plan, pictures);
  }

  get #fighter() {
    return { build: this.#session.run.state.build.upgrades, encounter: this.#fight };
  }

  present(events: readonly FoldEvent[]): void {
    const { view } = this.#stage;
    const { content } = this.#session.run.loaded;
    for (const event of events) {
      if (isOfAFight(event))
        xenocore.reactInFight(view, content.xenocore, this.#fighter, event, (other) => this.#react(other));
      else if (event.type === 'circle')
        view.play(event.change === 'paused' ? spelltanks.sounds.circlePause : spelltanks.sounds.circleResume);
      else if (event.type === 'trialWon' || event.type === 'won')
        this.#celebrate(event.type === 'won' ? 4 : 1);
    }
  }

  draw(frame: Frame): void {
    const { content } = this.#session.run.loaded;
    const { view } = this.#stage;
    view.shots.colours.set('boomerang', xenocore.colourOf(content.xenocore, this.#fighter, 'throw'));
    drawSession(this.#stage, this.#session, frame, (canvas) => {
      const target = view.cast.actor(canvas.arena, heroOf(canvas.arena).targetId);
      // At a boss's size it would hide the boss's warnings.
      if (target && !target.body.type.boss && this.#fight.stillTicks > 0)
        stillshot.drawReticle(canvas, target, true);
      spelltanks.drawGuns(canvas, content.spelltanks, view);
      spelltanks.drawSpellMarks(canvas);
      xenocore.drawHeroExtras(canvas, view, content.xenocore, this.#fighter);
    });
  }

  close(): void {
    this.#stage.close();
  }

  /** Only a tank leaves a wreck, and a throw has its own sound. */
  #react(event: ArenaEvent): void {
    const { view } = this.#stage;
    const { boomerang } = this.#session.run.loaded.content.xenocore;
    const isPlain =
      event.type === 'died'
        ? !(view.cast.actor(view.arena, event.bodyId) instanceof spelltanks.Tank)
        : event.type === 'fired' &&
          (event.look === boomerang.look || !Object.hasOwn(spelltanks.shotSounds, event.look));
    if (isPlain) view.present(event);
    else spelltanks.reactToFight(view, event);
    if (event.type === 'hurt' && event.by === HEROES && event.tags.includes('lightning'))
      stillshot.drawArc(view, event);
  }

  #celebrate(times: number): void {
    const { effects, arena } = this.#stage.view;
    effects.burst(heroOf(arena), {
      sprite: 'twinkle',
      count: 14 * times,
      tints: [GOLD, CREAM],
      scale: 0.28,
      reach: 140 * times,
      ms: 900,
    });
  }

  #drawCircle(canvas: Canvas): void {
    const { content } = this.#session.run.loaded;
    const { circle, arena } = this.#fight;
    if (!circle) return;
    const charge = Math.min(circle.charge, fullChargeOf(content));
    spelltanks.drawCircle(canvas, withCircle(content, 0), {
      charge,
      used: arena.cleared && this.#session.run.state.lullTicks !== null,
    });
  }
}

export async function mountFight(
  host: HTMLElement,
  session: Session<Fold>,
  fight: Fight,
): Promise<FightScene> {
  const [renderer, pictures] = await Promise.all([prepareRenderer(), fightPictures(fight.way)]);
  return new FightScene(renderer, pictures, host, session, fight);
}
