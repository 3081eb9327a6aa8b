import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import { notify } from '../platform/notices.ts';
import { loadLettering } from './lettering.ts';
import { uploadSheets } from './sheet.ts';

/** Pixi's sprite shader branches once for each, on every pixel. Its default of 16 is slow on a weak GPU. */
const TEXTURES_PER_BATCH = 4;

const PICTURE_LOST = {
  title: 'The picture was interrupted',
  lines: [
    'The browser reset its graphics. Play can go on once they are back; if they are not, reload. Your run is saved.',
  ],
};

/** One renderer serves every run of every game: browsers allow a page only a few WebGL contexts. */
let shared: Promise<Renderer> | undefined;

/** A browser may offer WebGL that it emulates on the processor, and admit to no caveat. */
function hasGpu(): boolean {
  const gl = document.createElement('canvas').getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = info ? String(gl?.getParameter(info.UNMASKED_RENDERER_WEBGL)) : '';
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|basic render/i.test(name);
}

async function createRenderer(): Promise<Renderer> {
  const [renderer] = await Promise.all([
    autoDetectRenderer({
      // With no GPU, a 2D canvas is several times quicker than WebGL emulated in software.
      preference: hasGpu() ? ['webgl', 'canvas'] : ['canvas'],
      backgroundAlpha: 0,
      skipExtensionImports: true,
    }),
    loadLettering(),
  ]);
  // Tests and benchmarks tell it from the canvases of backdrops by this.
  renderer.canvas.dataset.screen = '';
  renderer.canvas.addEventListener('webglcontextlost', () => notify(PICTURE_LOST));
  if ('limits' in renderer) renderer.limits.maxBatchableTextures = TEXTURES_PER_BATCH;
  // Pixi would keep a frame loop of its own going for housekeeping. `Screen.draw` does that instead.
  Ticker.system.autoStart = false;
  Ticker.system.stop();
  return renderer;
}

/** Starts the renderer, if that has not been done. Call it early, so that play need not wait. */
export function prepareRenderer(): Promise<Renderer> {
  shared ??= createRenderer();
  return shared;
}

/**
 * Shows a fixed area of the world, filling an element, sharp at any size and pixel density. The one canvas
 * moves to whichever screen drew last.
 */
export class Screen {
  readonly #renderer: Renderer;
  readonly #root = new Container();
  readonly #host: HTMLElement;
  readonly #worldWidth: number;
  readonly #observer: ResizeObserver;
  readonly #onLost: () => void;
  #drawnAtMs = 0;
  #cssSize: { width: number; height: number };

  /** `onLost` is called for as long as the GPU has dropped the picture. Pixi brings it back by itself. */
  constructor(
    renderer: Renderer,
    host: HTMLElement,
    world: Container,
    worldWidth: number,
    onLost: () => void,
  ) {
    this.#renderer = renderer;
    this.#host = host;
    this.#worldWidth = worldWidth;
    this.#onLost = onLost;
    this.#cssSize = host.getBoundingClientRect();
    this.#root.addChild(world);
    this.#observer = new ResizeObserver(([entry]) => {
      if (entry) this.#cssSize = entry.contentRect;
    });
    this.#observer.observe(host);
  }

  /** Read afresh, because moving to another monitor changes the density and resizes nothing. */
  get pixelWidth(): number {
    return Math.round(this.#cssSize.width * devicePixelRatio);
  }

  /** `restMs` skips the frame if one was drawn that recently, which spares a battery while little moves. */
  draw(restMs = 0): void {
    if ('gl' in this.#renderer && this.#renderer.gl.isContextLost()) {
      this.#onLost();
      return;
    }
    const width = this.pixelWidth;
    const height = Math.round(this.#cssSize.height * devicePixelRatio);
    const resized = width !== this.#renderer.width || height !== this.#renderer.height;
    const nowMs = performance.now();
    const isElsewhere = this.#renderer.canvas.parentElement !== this.#host;
    if (width === 0 || (!resized && !isElsewhere && nowMs - this.#drawnAtMs < restMs)) return;
    // A scene is first shown whole. Anything that joins it later may be a frame or two late.
    if (!uploadSheets() && this.#drawnAtMs === 0) return;
    this.#drawnAtMs = nowMs;
    if (isElsewhere) this.#host.append(this.#renderer.canvas);
    if (resized) this.#renderer.resize(width, height);
    this.#root.scale.set(width / this.#worldWidth);
    Ticker.system.update();
    this.#renderer.render(this.#root);
  }

  close(): void {
    this.#observer.disconnect();
    if (this.#renderer.canvas.parentElement === this.#host) this.#renderer.canvas.remove();
    this.#root.destroy({ children: true });
  }
}
