import { lerp } from '../engine/core/maths.ts';
import { rollFraction, type Stream } from '../engine/core/random.ts';
import { faded } from './colours.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, radiusX, radiusY, 0, 0, Math.PI * 2);
  return path;
}

export function star(points: number, outerRadius: number, innerRadius: number): Path2D {
  const path = new Path2D();
  for (let corner = 0; corner < points * 2; corner++) {
    const radius = corner % 2 ? innerRadius : outerRadius;
    const angle = (corner * Math.PI) / points;
    path.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}

/** The size is in drawing units, and `resolution` is pixels to the unit. */
export function sized(canvas: HTMLCanvasElement, width: number, height: number, resolution: number) {
  return Object.assign(canvas, {
    width: Math.ceil(width * resolution),
    height: Math.ceil(height * resolution),
  });
}

type Shape = Path2D | string;

/** Paints on a 2D canvas. Textures baked this way survive a lost WebGL context; Pixi's generated ones do not. */
export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(width: number, height: number, resolution = 1, canvas = document.createElement('canvas')) {
    sized(canvas, width, height, resolution);
    // Painted once and uploaded once, so a canvas on the processor is quicker than one on the GPU.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('the browser would not give a canvas to draw on');
    context.scale(resolution, resolution);
    context.lineJoin = 'round';
    context.lineCap = 'round';
    this.context = context;
  }

  get canvas(): HTMLCanvasElement {
    return this.context.canvas;
  }

  fill(shape: Shape, paint: string | CanvasGradient): void {
    this.context.fillStyle = paint;
    this.context.fill(new Path2D(shape));
  }

  stroke(shape: Shape, colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(shape));
  }

  /** A soft round light, brightest in the middle. */
  glow(x: number, y: number, radius: number, colour: string, strength: number): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    [1, 0.45, 0.13, 0].forEach((share, stop) => {
      gradient.addColorStop(stop / 3, faded(colour, strength * share));
    });
    this.fill(oval(x, y, radius), gradient);
  }

  /** Runs `paint` with the origin moved, turned and scaled, and puts every setting back afterwards. */
  at({ x = 0, y = 0, turn = 0, scale = 1 }, paint: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(turn);
    this.context.scale(scale, scale);
    paint();
    this.context.restore();
  }
}

/** A number from `min` to `max`, for scenery that should look the same each time it is baked. */
export function scatter(stream: Stream, min: number, max: number): number {
  return lerp(min, max, rollFraction(stream));
}
