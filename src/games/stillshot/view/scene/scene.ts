import type { Renderer } from 'pixi.js';
import { HEROES } from '../../../../engine/arena/events.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Session } from '../../../../platform/play/session.ts';
import { RoomStage } from '../../../../stage/arena/room-stage.ts';
import { cuesFrom, drawSession } from '../../../../stage/arena/session-stage.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { Walker } from '../../../../stage/arena/walker.ts';
import type { Pictures } from '../../../../stage/baked-pictures.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import { sheetOf } from '../../rules/gear/sheet.ts';
import type { Stillshot, StillshotEvent } from '../../rules/state.ts';
import { UPRIGHT } from '../backdrop/floor-plan.ts';
import { elementSounds, fightSounds, weaponSounds } from '../sounds/fight.ts';
import { pictures } from './atlas.ts';
import { HeroMarks } from './hero.ts';
import { looksFor } from './looks.ts';
import { react } from './reactions.ts';
import { Room } from './room.ts';
import { trailColourOf } from './trails.ts';

/** Starts baking pictures and sounds, so that play need not wait for them. */
export function prepareScene(): void {
  void Promise.all([prepareRenderer(), pictures()]);
  audio.prepare([weaponSounds, fightSounds, elementSounds, arenaSounds].flatMap(Object.values));
}

/** The canvas of a run. */
export class Scene {
  readonly #session: Session<Stillshot>;
  readonly #pictures: Pictures;
  readonly #stage: RoomStage;
  readonly #marks: HeroMarks;
  readonly #weaponLook: string;
  #room: Room;

  constructor(renderer: Renderer, baked: Pictures, host: HTMLElement, session: Session<Stillshot>) {
    const { state, loaded } = session.run;
    const { attack } = heroIn(loaded.content, state.outfit);
    const looks = looksFor(sheetOf(loaded.content, state.outfit).attack);
    const { view, floor } = UPRIGHT;
    const production = { atlas: baked.atlas, looks, role: () => Walker, view, shown: view, floor };
    this.#session = session;
    this.#pictures = baked;
    this.#stage = new RoomStage(
      renderer,
      host,
      { ...production, ...cuesFrom(session) },
      state.encounter.arena,
    );
    this.#marks = new HeroMarks(this.#stage.view, attack);
    this.#weaponLook = attack.shot.look;
    this.#room = new Room(state, this.#stage, baked);
    this.#stage.view.shots.trailColourOf = (shot) =>
      shot.type === attack.shot ? trailColourOf(state.build, shot.id) : undefined;
    // The canvas still holds the last run's picture.
    this.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
  }

  present(events: readonly StillshotEvent[]): void {
    this.#followRun();
    for (const event of events) {
      if (event.type === 'fired' && event.team === HEROES && event.look === this.#weaponLook)
        this.#marks.recoil();
      react(this.#stage.view, event);
    }
  }

  draw(frame: Frame): void {
    const { state } = this.#session.run;
    this.#followRun();
    drawSession(this.#stage, this.#session, frame, (canvas) => {
      this.#room.draw(canvas, state);
      this.#marks.draw(canvas, state.encounter);
    });
  }

  close(): void {
    this.#stage.close();
  }

  /** A new room is uncovered from the bottom, the way the hero came in. */
  #followRun(): void {
    const { state } = this.#session.run;
    if (state.encounter.arena === this.#stage.view.arena) return;
    this.#room = new Room(state, this.#stage, this.#pictures);
    this.#stage.wipe({ x: 0, y: -1 });
  }
}

export async function mountScene(host: HTMLElement, session: Session<Stillshot>): Promise<Scene> {
  const [renderer, baked] = await Promise.all([prepareRenderer(), pictures()]);
  return new Scene(renderer, baked, host, session);
}
