import { Container } from 'pixi.js';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { GameTypes } from '../../../../engine/core/game.ts';
import { clamp } from '../../../../engine/core/maths.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { Frame } from '../../../../platform/play/fixed-step.ts';
import type { Seat } from '../../../../platform/play/session.ts';
import { sparks } from '../../../../stage/arena/hit-reactions.ts';
import { paceOf } from '../../../../stage/arena/session-stage.ts';
import { SPRITE_UNITS } from '../../../../stage/art.ts';
import type { Pictures } from '../../../../stage/backdrop/props.ts';
import { CREAM, GOLD, INK } from '../../../../stage/colours.ts';
import { Easel } from '../../../../stage/easel.ts';
import { Effects } from '../../../../stage/effects.ts';
import { Numbers } from '../../../../stage/numbers.ts';
import { Screen } from '../../../../stage/screen.ts';
import type { Climb } from '../../rules/climb-state.ts';
import type { Content } from '../../rules/content-types.ts';
import type { RunEvent } from '../../rules/state.ts';
import type { Sighting } from '../../rules/trail.ts';
import { HEAD_RADIUS } from '../../rules/tuning.ts';
import { loadProps } from '../scenery/props/pictures.ts';
import { LevelScenery } from '../scenery/scenery.ts';
import { METRE, VIEW } from '../scenery/units.ts';
import { sounds } from '../sounds.ts';
import { Camera } from './camera.ts';
import { drawDemonstration } from './demonstration.ts';
import { drawFittings, drawTraps } from './fittings.ts';
import { Foes } from './foes.ts';
import { betweenTicks, inView, type Picture } from './frame.ts';
import { type Kit, loadKit } from './kit.ts';
import type { Mood } from './knight.ts';
import { drawGhost, KnightFigure, underfoot } from './knight.ts';
import { react } from './reactions.ts';
import { ShiftingGround } from './shifting-ground.ts';
import { dust } from './stagecraft.ts';
import { Swoosh } from './swoosh.ts';

const FADE_MS = 350;
const RESOLUTION = { least: 0.4, most: 2 };
const SETTLED_FRAMES = 20;
/** Most things are smaller than this, in metres from their middle. */
const USUAL_REACH = 3;
const SKID_SPARK_TICKS = 3;

/** A climb as it is just now, in GetWithIt!'s own run or in another game's. */
export interface Shown {
  content: Content;
  climb: Climb;
  mood: Mood;
  /** No dialogue or ending has stopped it. */
  isUnderWay: boolean;
  hasCheckpoints: boolean;
  ghostAt?(alpha: number): Sighting | undefined;
  lesson: string | undefined;
  /** Where a captured mouse is, from the knight. */
  lockedPointer?: Point | undefined;
  /** Drawn over the actors, in the world's units. */
  overlay?: { layer: Container; draw(alpha: number, elapsedMs: number): void };
}

type Audience = Pick<Seat<GameTypes>, 'run' | 'paused' | 'pause' | 'hitStop'>;

export class Scene {
  readonly #session: Audience;
  readonly #kit: Kit;
  readonly #shown: () => Shown;
  readonly #screen: Screen;
  readonly #root = new Container();
  readonly #world = new Container();
  readonly #easels: Record<'back' | 'stage' | 'top' | 'cover', Easel>;
  readonly #effects: Effects;
  readonly #numbers = new Numbers();
  readonly #swoosh = new Swoosh();
  readonly #foes = new Foes();
  #knight = new KnightFigure();
  #camera = new Camera();
  #set: { scenery: LevelScenery; ground: ShiftingGround; resolution: number; props: Pictures } | undefined;
  #climb: Climb;
  #lastResolution = 0;
  #framesAtSize = 0;
  #nowMs = 0;
  #enteredAtMs = 0;
  #knightOnScreen: Point = { x: VIEW.width / 2, y: VIEW.height / 2 };

  constructor(kit: Kit, host: HTMLElement, session: Audience, shown: () => Shown) {
    const easel = () => new Easel(kit.atlas);
    this.#kit = kit;
    this.#session = session;
    this.#shown = shown;
    this.#easels = { back: easel(), stage: easel(), top: easel(), cover: easel() };
    this.#effects = new Effects(kit.atlas);
    this.#screen = new Screen(kit.renderer, host, this.#root, VIEW.width, () => session.pause());
    this.#climb = shown().climb;
    this.#takeMood();
    // A run that opens paused has no time passing to fade in by.
    if (session.paused.peek()) this.#enteredAtMs = -FADE_MS;
  }

  /** A point of the view, as metres from the knight where he was last drawn. */
  fromKnight({ x, y }: Point): Point {
    return { x: (x - this.#knightOnScreen.x) / METRE, y: (y - this.#knightOnScreen.y) / METRE };
  }

  present(events: readonly RunEvent[]): void {
    const { content, climb, isUnderWay } = this.#shown();
    const stage = {
      content,
      climb: this.#climb,
      nowMs: this.#nowMs,
      knight: this.#knight,
      foes: this.#foes,
      effects: this.#effects,
      numbers: this.#numbers,
      shows: (point: Point) => this.#camera.shows(point, USUAL_REACH),
      hitStop: (ms: number) => this.#session.hitStop(ms),
    };
    for (const event of events) {
      if (event.type === 'entered' || event.type === 'returned') this.#enter(climb);
      else if (event.type === 'stageChanged' || event.type === 'finished' || event.type === 'won')
        this.#takeMood();
      else react(stage, event);
    }
    if (isUnderWay) this.#kickUpDust();
  }

  draw(frame: Frame): void {
    if (!this.#set) return;
    const { alpha, restMs } = paceOf(this.#session, frame);
    const { knight, level } = this.#climb;
    const centre = betweenTicks(alpha, knight);
    this.#nowMs += frame.elapsedMs;
    this.#followResize();
    this.#camera.follow({ x: centre.x, y: Math.min(centre.y, level.bounds.bottom) }, frame.elapsedMs);
    const { corner } = this.#camera;
    this.#knightOnScreen = { x: centre.x * METRE - corner.x, y: centre.y * METRE - corner.y };

    this.#effects.advance(frame.elapsedMs);
    Easel.repaint(Object.values(this.#easels), () => this.#paint(alpha, frame.elapsedMs));
    const shaken = { x: corner.x + this.#effects.shakeOffset.x, y: corner.y + this.#effects.shakeOffset.y };
    this.#world.position.set(-shaken.x, -shaken.y);
    this.#set.scenery.draw(shaken, this.#nowMs);
    // A death or a finish is watched in full before its dialog opens.
    this.#screen.draw(this.#effects.isIdle || this.#session.paused.peek() ? restMs : 0);
  }

  close(): void {
    this.#strikeSet();
    this.#screen.close();
  }

  #paint(alpha: number, elapsedMs: number): void {
    const { content, isUnderWay, hasCheckpoints, ghostAt, lesson, lockedPointer, overlay } = this.#shown();
    const { back, stage, top, cover } = this.#easels;
    const [climb, nowMs] = [this.#climb, this.#nowMs];
    const shows = (point: Point, reach = USUAL_REACH) => this.#camera.shows(point, reach);
    const picture: Picture = {
      content,
      atlas: this.#kit.atlas,
      climb,
      alpha,
      nowMs,
      back,
      stage,
      top,
      shows,
    };
    const centre = betweenTicks(alpha, climb.knight);
    const ghost = ghostAt?.(alpha);

    this.#set?.ground.draw(picture);
    drawFittings(picture, hasCheckpoints);
    if (ghost) drawGhost(picture, ghost);
    this.#swoosh.draw(picture, isUnderWay);
    this.#foes.draw(picture);
    this.#knight.draw(picture);
    drawTraps(picture);
    overlay?.draw(alpha, elapsedMs);
    this.#numbers.draw(top, elapsedMs);
    if (lesson) drawDemonstration(picture, lesson, centre, this.#knight.facing);
    if (lockedPointer) {
      const { x, y } = inView({ x: centre.x + lockedPointer.x, y: centre.y + lockedPointer.y });
      top.put('ring', x, y, 0.13, 0.9, CREAM);
    }
    const darkness = 1 - (nowMs - this.#enteredAtMs) / FADE_MS;
    if (darkness > 0)
      cover.put('block', VIEW.width / 2, VIEW.height / 2, VIEW.width / SPRITE_UNITS, darkness, INK);
  }

  #kickUpDust(): void {
    const climb = this.#climb;
    const { knight, hammer, arena } = climb;
    if (this.#knight.walk(climb)) {
      this.#effects.burst(underfoot(knight), { ...dust(climb, 1, 12), scale: 0.16 });
      audio.play(sounds.step);
    }
    if (hammer.contact === 'skidding' && arena.tick % SKID_SPARK_TICKS === 0) {
      this.#effects.burst(inView({ x: hammer.x, y: hammer.y + HEAD_RADIUS }), sparks([GOLD, CREAM], 2, 26));
    }
  }

  #takeMood(): void {
    this.#knight.mood = this.#shown().mood;
  }

  #enter(climb: Climb): void {
    const isElsewhere = climb.level !== this.#climb.level;
    this.#climb = climb;
    this.#knight = new KnightFigure();
    this.#camera = new Camera();
    this.#enteredAtMs = this.#nowMs;
    for (const part of [this.#foes, this.#numbers, this.#effects.particles]) part.clear();
    if (isElsewhere) void this.dressSet();
    audio.play(isElsewhere ? sounds.door : sounds.respawn);
  }

  /** The canvas's own, at which scenery is several times quicker to draw without a GPU. */
  #resolution(): number {
    return clamp(this.#screen.pixelWidth / VIEW.width, RESOLUTION.least, RESOLUTION.most);
  }

  /** Painting takes a moment, so it waits until the window has stopped changing size. */
  #followResize(): void {
    const resolution = this.#resolution();
    this.#framesAtSize = resolution === this.#lastResolution ? this.#framesAtSize + 1 : 0;
    this.#lastResolution = resolution;
    if (this.#set && this.#framesAtSize === SETTLED_FRAMES && resolution !== this.#set.resolution)
      this.#buildSet(this.#set.props);
  }

  /** Nothing is drawn until the level's props are decoded. */
  async dressSet(): Promise<void> {
    const { level } = this.#climb;
    this.#strikeSet();
    const props = await loadProps(level);
    if (this.#root.destroyed || level !== this.#climb.level) return;
    this.#buildSet(new Map([...props, ...this.#kit.scenery]));
  }

  #buildSet(props: Pictures): void {
    const { level } = this.#climb;
    const { back, stage, top, cover } = this.#easels;
    const resolution = this.#resolution();
    this.#strikeSet();
    const scenery = new LevelScenery(props, level, resolution);
    const ground = new ShiftingGround(scenery, level);
    this.#set = { scenery, ground, resolution, props };
    const { overlay } = this.#shown();
    this.#world.addChild(
      scenery.ground,
      back,
      ground,
      stage,
      ...(overlay ? [overlay.layer] : []),
      this.#effects.layer,
      top,
    );
    this.#root.addChild(scenery.far, this.#world, scenery.near, cover);
  }

  #strikeSet(): void {
    this.#set?.ground.destroy({ children: true });
    this.#set?.scenery.destroy();
    this.#set = undefined;
  }
}

export async function mountScene(
  host: HTMLElement,
  session: Audience,
  shown: () => Shown,
  kit = loadKit(),
): Promise<Scene> {
  const scene = new Scene(await kit, host, session, shown);
  await scene.dressSet();
  return scene;
}
