import type { Renderer } from 'pixi.js';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Session } from '../../../../platform/play/session.ts';
import { RoomStage } from '../../../../stage/arena/room-stage.ts';
import { cuesFrom, drawSession } from '../../../../stage/arena/session-stage.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { Walker } from '../../../../stage/arena/walker.ts';
import type { Pictures } from '../../../../stage/baked-pictures.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import type { XenocoreEvent } from '../../rules/events.ts';
import type { Xenocore } from '../../rules/state.ts';
import { FLOOR, VIEW } from '../backdrop/floor-plan.ts';
import { elementSounds, sounds } from '../sounds.ts';
import { pictures } from './atlas.ts';
import { colourOf, drawHeroExtras } from './hero.ts';
import { LOOKS } from './looks.ts';
import { react } from './reactions.ts';
import { Room } from './room.ts';

export { VIEW };
export const FLOOR_CORNER = { x: FLOOR.x, y: FLOOR.y };

/** Starts baking pictures and sounds, so that play need not wait for them. */
export function prepareScene(): void {
  void Promise.all([prepareRenderer(), pictures()]);
  audio.prepare([sounds, arenaSounds, ...Object.values(elementSounds)].flatMap(Object.values));
}

/** The canvas of a run. */
export class Scene {
  readonly #session: Session<Xenocore>;
  readonly #pictures: Pictures;
  readonly #stage: RoomStage;
  #room: Room;

  constructor(renderer: Renderer, baked: Pictures, host: HTMLElement, session: Session<Xenocore>) {
    const production = {
      atlas: baked.atlas,
      looks: LOOKS,
      role: () => Walker,
      view: VIEW,
      shown: VIEW,
      floor: FLOOR,
    };
    this.#session = session;
    this.#pictures = baked;
    this.#stage = new RoomStage(
      renderer,
      host,
      { ...production, ...cuesFrom(session) },
      session.run.state.encounter.arena,
    );
    this.#room = this.#buildRoom();
    // The canvas still holds the last run's picture.
    this.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
  }

  present(events: readonly XenocoreEvent[]): void {
    const { loaded, state } = this.#session.run;
    this.#followRun();
    for (const event of events) react(this.#stage.view, loaded.content, state, event);
  }

  draw(frame: Frame): void {
    const { loaded, state } = this.#session.run;
    const { view } = this.#stage;
    this.#followRun();
    view.shots.colours.set('boomerang', colourOf(loaded.content, state, 'throw'));
    drawSession(this.#stage, this.#session, frame, (canvas) => {
      this.#room.draw(canvas, state);
      drawHeroExtras(canvas, view, loaded.content, state);
    });
  }

  close(): void {
    this.#stage.close();
  }

  #buildRoom(): Room {
    const { loaded, state } = this.#session.run;
    return new Room(loaded.content, state, this.#stage, this.#pictures);
  }

  /** A new room is uncovered from the bottom, the way the hero came in. */
  #followRun(): void {
    if (this.#session.run.state.encounter.arena === this.#stage.view.arena) return;
    this.#room = this.#buildRoom();
    this.#stage.wipe({ x: 0, y: -1 });
  }
}

export async function mountScene(host: HTMLElement, session: Session<Xenocore>): Promise<Scene> {
  const [renderer, baked] = await Promise.all([prepareRenderer(), pictures()]);
  return new Scene(renderer, baked, host, session);
}
