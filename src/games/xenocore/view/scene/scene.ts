import { Container, type Renderer, type Sprite } from 'pixi.js';
import { clamp } from '../../../../engine/core/maths.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Session } from '../../../../platform/play/session.ts';
import { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { SPRITE_UNITS } from '../../../../stage/art.ts';
import { INK } from '../../../../stage/colours.ts';
import { prepareRenderer, Screen } from '../../../../stage/screen.ts';
import type { XenocoreEvent } from '../../rules/events.ts';
import type { Xenocore } from '../../rules/state.ts';
import { FLOOR, VIEW } from '../backdrop/floor-plan.ts';
import { elementSounds, sounds } from '../sounds.ts';
import { type Pictures, pictures } from './atlas.ts';
import { colourOf, drawHeroExtras } from './hero.ts';
import { LOOKS } from './looks.ts';
import { react } from './reactions.ts';
import { Room } from './room.ts';

export { VIEW };
export const FLOOR_CORNER = { x: FLOOR.x, y: FLOOR.y };

const WIPE_MS = 250;
/** Under a menu little moves, so the room is drawn less often. */
const PAUSED_REST_MS = 500;
const CHOOSING_REST_MS = 100;

/** Starts baking pictures and sounds, so that play need not wait for them. */
export function prepareScene(): void {
  void Promise.all([prepareRenderer(), pictures()]);
  audio.prepare([sounds, arenaSounds, ...Object.values(elementSounds)].flatMap(Object.values));
}

/** The canvas of a run. */
export class Scene {
  readonly #session: Session<Xenocore>;
  readonly #pictures: Pictures;
  readonly #host: HTMLElement;
  readonly #screen: Screen;
  readonly #view: ArenaView;
  readonly #camera = new Container();
  readonly #wipe: Sprite;
  #room: Room;

  constructor(renderer: Renderer, baked: Pictures, host: HTMLElement, session: Session<Xenocore>) {
    this.#session = session;
    this.#pictures = baked;
    this.#host = host;
    this.#view = new ArenaView(baked.atlas, LOOKS, session.run.state.encounter.arena, (ms) =>
      session.hitStop(ms),
    );
    this.#camera.addChild(this.#view.root);
    this.#wipe = baked.atlas.sprite('block');
    this.#wipe.tint = INK;
    this.#wipe.scale.set(VIEW.width / SPRITE_UNITS, VIEW.height / SPRITE_UNITS);
    this.#wipe.position.set(VIEW.width / 2, VIEW.height / 2);
    this.#wipe.visible = false;
    const root = new Container({ children: [this.#camera, this.#wipe] });
    this.#screen = new Screen(renderer, host, root, VIEW.width, () => session.pause());
    this.#room = this.#buildRoom();
    // The canvas still holds the last run's picture.
    this.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
  }

  present(events: readonly XenocoreEvent[]): void {
    const { loaded, state } = this.#session.run;
    this.#followRun();
    for (const event of events) react(this.#view, loaded.content, state, event);
  }

  draw({ alpha, elapsedMs }: Frame): void {
    const { loaded, state, status } = this.#session.run;
    const view = this.#view;
    this.#followRun();
    view.shots.colours.set('boomerang', colourOf(loaded.content, state, 'throw'));
    // With no ticks running, the share of one that has passed means nothing.
    view.draw(status.kind === 'running' ? alpha : 1, elapsedMs, (canvas) => {
      this.#room.draw(canvas, state);
      drawHeroExtras(canvas, view, loaded.content, state);
    });
    const shake = view.effects.shakeOffset;
    this.#camera.position.set(FLOOR.x + shake.x, FLOOR.y + shake.y);
    if (this.#session.paused.peek()) this.#screen.draw(PAUSED_REST_MS);
    else this.#screen.draw(status.kind === 'choosing' ? CHOOSING_REST_MS : 0);
  }

  close(): void {
    this.#room.destroy();
    this.#screen.close();
  }

  #buildRoom(): Room {
    const { loaded, state } = this.#session.run;
    const resolution = clamp((this.#host.clientWidth * devicePixelRatio) / VIEW.width, 1, 2);
    const room = new Room(loaded.content, state, this.#view.cast, this.#pictures, resolution);
    this.#camera.addChildAt(room.backdrop, 0);
    this.#camera.addChild(room.captions);
    return room;
  }

  /** A new room is uncovered from the bottom, the way the hero came in. */
  #followRun(): void {
    const { arena } = this.#session.run.state.encounter;
    if (arena === this.#view.arena) return;
    this.#room.destroy();
    this.#view.show(arena);
    this.#room = this.#buildRoom();
    void this.#view.effects.timeline.tween(WIPE_MS, (t) => {
      this.#wipe.visible = t < 1;
      this.#wipe.y = VIEW.height * (0.5 - t * t);
    });
  }
}

export async function mountScene(host: HTMLElement, session: Session<Xenocore>): Promise<Scene> {
  const [renderer, baked] = await Promise.all([prepareRenderer(), pictures()]);
  return new Scene(renderer, baked, host, session);
}
