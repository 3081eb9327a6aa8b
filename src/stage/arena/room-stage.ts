import { Container, type Renderer, Sprite } from 'pixi.js';
import type { Point } from '../../engine/arena/geometry.ts';
import type { Arena } from '../../engine/arena/state.ts';
import { clamp } from '../../engine/core/maths.ts';
import { SPRITE_UNITS } from '../art.ts';
import { type Box, Brush } from '../brush.ts';
import { INK } from '../colours.ts';
import { Screen } from '../screen.ts';
import { textureFrom } from '../sheet.ts';
import { ArenaView, type Production } from './arena-view.ts';
import type { Canvas } from './canvas.ts';

const WIPE_MS = 250;
const DRIFTING_MOTES = 22;

export interface Framing {
  /** All that a backdrop covers; the part of that which is shown; and where the arena's origin is in it. */
  view: Box;
  shown: Box;
  floor: Point;
}

/** What a game needs, beside the arena, to paint a room. The same plan always gives the same picture. */
export interface RoomPlan {
  look: string;
  seed: string;
  isLair: boolean;
}

export interface Setting {
  paint(brush: Brush): void;
  /** Of the specks that drift over it. */
  moteColour: string;
}

/** A room that fits on one screen: its backdrop, its arena, and the wipe from one room to the next. */
export class RoomStage {
  readonly view: ArenaView;
  /** Over the arena, in its coordinates. It is emptied with each room. */
  readonly captions = new Container();
  readonly #host: HTMLElement;
  readonly #framing: Framing;
  readonly #screen: Screen;
  readonly #camera = new Container();
  readonly #wipe: Sprite;
  #backdrop: Sprite | undefined;
  #moteColour = INK;

  constructor(
    renderer: Renderer,
    host: HTMLElement,
    production: Production & Framing & { onLost(): void },
    arena: Arena,
  ) {
    const { shown, atlas, onLost } = production;
    this.#host = host;
    this.#framing = production;
    this.view = new ArenaView(production, arena);
    this.#camera.addChild(this.view.root, this.captions);
    this.#wipe = atlas.sprite('block');
    this.#wipe.tint = INK;
    this.#wipe.scale.set(shown.width / SPRITE_UNITS, shown.height / SPRITE_UNITS);
    this.#wipe.visible = false;
    const root = new Container({ children: [this.#camera, this.#wipe] });
    this.#screen = new Screen(renderer, host, root, shown.width, onLost);
  }

  /** Forgets the last room's actors and captions. With no setting, the backdrop stays. */
  show(arena: Arena, setting?: Setting): void {
    const { view, shown, floor } = this.#framing;
    this.view.show(arena);
    for (const caption of this.captions.removeChildren()) caption.destroy({ children: true });
    if (!setting) return;
    const resolution = clamp((this.#host.clientWidth * devicePixelRatio) / shown.width, 1, 2);
    const brush = new Brush(view.width, view.height, resolution);
    setting.paint(brush);
    this.#moteColour = setting.moteColour;
    this.#dropBackdrop();
    this.#backdrop = new Sprite({ texture: textureFrom(brush.canvas, resolution), x: -floor.x, y: -floor.y });
    this.#camera.addChildAt(this.#backdrop, 0);
  }

  /** Uncovers the room, the cover leaving `toward` one side. */
  wipe(toward: Point): void {
    const { width, height } = this.#framing.shown;
    void this.view.effects.timeline.tween(WIPE_MS, (t) => {
      this.#wipe.visible = t < 1;
      this.#wipe.position.set(width * (0.5 + toward.x * t * t), height * (0.5 + toward.y * t * t));
    });
  }

  draw(alpha: number, elapsedMs: number, restMs: number, drawOwn: (canvas: Canvas) => void): void {
    const { shown, floor } = this.#framing;
    this.view.draw(alpha, elapsedMs, (canvas) => {
      drawOwn(canvas);
      this.#drawMotes(canvas);
    });
    const shake = this.view.effects.shakeOffset;
    this.#camera.position.set(floor.x - shown.x + shake.x, floor.y - shown.y + shake.y);
    this.#screen.draw(restMs);
  }

  close(): void {
    this.#dropBackdrop();
    this.#screen.close();
  }

  #dropBackdrop(): void {
    this.#backdrop?.destroy({ texture: true, textureSource: true });
  }

  #drawMotes({ air, arena, nowMs }: Canvas): void {
    const { view, floor } = this.#framing;
    for (let mote = 0; mote < DRIFTING_MOTES; mote++) {
      const age = nowMs / 1000 + mote * 37;
      const x = ((mote * 211 + age * 9) % view.width) - floor.x + 14 * Math.sin(age * 0.7);
      const y = arena.layout.terrain.height - ((mote * 131 + age * 13) % view.height);
      air.put('twinkle', x, y, 0.05, 0.3 + 0.3 * Math.sin(age * 1.9), this.#moteColour);
    }
  }
}
