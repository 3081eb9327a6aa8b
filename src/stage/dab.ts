import { Color, type DefaultBatchableQuadElement, Matrix, Point, Texture } from 'pixi.js';

type Quad = DefaultBatchableQuadElement;

const packedTints = new Map<string, number>();

/** As the GPU takes it. Pixi's own parsing of a colour costs more than all the rest of a dab. */
function packed(tint: string): number {
  const known = packedTints.get(tint);
  if (known !== undefined) return known;
  const colour = new Color(tint).toBgrNumber();
  packedTints.set(tint, colour);
  return colour;
}

/** One picture on an easel, centred on its place. It is the least that Pixi's batcher can draw. */
export class Dab implements Quad {
  texture: Texture = Texture.EMPTY;
  readonly scale = new Point(1, 1);
  x = 0;
  y = 0;
  rotation = 0;
  alpha = 1;
  tint = '';

  // The rest is the batcher's to read or, with an underscore, to write.
  readonly batcherName = 'default';
  readonly topology = 'triangle-list';
  readonly blendMode = 'normal';
  readonly packAsQuad = true;
  readonly attributeSize = 4;
  readonly indexSize = 6;
  readonly roundPixels = 0;
  readonly transform = new Matrix();
  readonly bounds = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  color = 0;
  _textureId = 0;
  _attributeStart = 0;
  _indexStart = 0;
  _batcher!: Quad['_batcher'];
  _batch!: Quad['_batch'];

  /** Works out what the batcher reads, given where its easel is and how opaque. */
  settle({ a, b, c, d, tx, ty }: Matrix, opacity: number): void {
    const { transform, bounds, scale, x, y, rotation } = this;
    const cosine = rotation === 0 ? 1 : Math.cos(rotation);
    const sine = rotation === 0 ? 0 : Math.sin(rotation);
    transform.a = (a * cosine + c * sine) * scale.x;
    transform.b = (b * cosine + d * sine) * scale.x;
    transform.c = (c * cosine - a * sine) * scale.y;
    transform.d = (d * cosine - b * sine) * scale.y;
    transform.tx = a * x + c * y + tx;
    transform.ty = b * x + d * y + ty;
    bounds.maxX = this.texture.orig.width / 2;
    bounds.maxY = this.texture.orig.height / 2;
    bounds.minX = -bounds.maxX;
    bounds.minY = -bounds.maxY;
    const alpha = this.alpha * opacity;
    this.color = packed(this.tint) + ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24);
  }
}
