import { signal } from '@preact/signals';
import { strFromU8, strToU8 } from 'fflate';
import type { LoadedContent } from '../engine/core/content.ts';
import standIn from './art/stand-in.svg?raw';
import { drawableImage } from './images.ts';

/** A sprite is drawn in a box of 128 units, with 16 to spare on every side. */
export const SPRITE_UNITS = 160;
/** Where a sprite's feet are, as a share of its height. */
export const FEET = 136 / SPRITE_UNITS;

/** Image addresses by sprite name. Sprites are only ever shown as images, so nothing in one can run. */
export type Art = ReadonlyMap<string, string>;

export function svgAddress(svg: string): string {
  // The round trip mends half a surrogate pair, which JSON can hold and an address cannot.
  return `data:image/svg+xml,${encodeURIComponent(strFromU8(strToU8(svg)))}`;
}

/** For whatever names a picture that is missing or broken. */
export const STAND_IN = svgAddress(standIn);

/** Takes the SVG text of a folder, by path, as `import.meta.glob` gives it. */
export function artFrom(files: Record<string, string>): Art {
  return new Map(
    Object.entries(files).map(([path, svg]) => [path.replace(/^.*\/|\.svg$/g, ''), svgAddress(svg)]),
  );
}

export function artWhere(art: Art, isWanted: (name: string) => boolean): Art {
  return new Map([...art].filter(([name]) => isWanted(name)));
}

export function artOfPacks(svgs: ReadonlyMap<string, string>): Art {
  return new Map([...svgs].map(([name, svg]) => [name, svgAddress(svg)]));
}

/** The pictures of some packs that turned out to be drawable. */
export type PackImages = ReadonlyMap<string, CanvasImageSource>;

export async function decodePackArt(art: Art): Promise<PackImages> {
  const images = await Promise.all(
    [...art].map(async ([name, address]) => [name, await drawableImage(address)] as const),
  );
  return new Map(images.flatMap(([name, image]) => (image ? [[name, image]] : [])));
}

const packArt = signal<Art>(new Map());
let shown = { svgs: new Map() as ReadonlyMap<string, string>, images: decodePackArt(new Map()) };

/** Makes these packs' pictures the ones in use. Call it before a view of that content mounts. */
export function showArtOf({ art: svgs }: Pick<LoadedContent<unknown>, 'art'>): void {
  if (svgs.size === shown.svgs.size && [...svgs].every(([name, svg]) => shown.svgs.get(name) === svg)) return;
  const art = artOfPacks(svgs);
  packArt.value = art;
  shown = { svgs, images: decodePackArt(art) };
  void shown.images.then((drawable) => {
    if (drawable.size < art.size && packArt.peek() === art)
      packArt.value = artWhere(art, (name) => drawable.has(name));
  });
}

/** The same promise for as long as the same pictures are in use. */
export function packImages(): Promise<PackImages> {
  return shown.images;
}

/** The sprite that this one is another pose of, or else itself. A pack that redraws a sprite redraws its poses. */
export function plainPoseOf(name: string): string {
  return name.replace(/-(hurt|step|flap|enraged)$/, '');
}

/** A game's sprites, and over them those of the packs in use. A component that reads it follows changes of packs. */
export class Gallery {
  readonly shipped: Art;

  constructor(files: Record<string, string>) {
    this.shipped = artFrom(files);
  }

  find(name: string, added = packArt.value): string | undefined {
    const shipped = this.shipped.get(name);
    return added.get(name) ?? (shipped && (added.get(plainPoseOf(name)) ?? shipped));
  }

  has(name: string): boolean {
    return this.find(name) !== undefined;
  }

  get(name: string): string {
    return this.find(name) ?? STAND_IN;
  }
}

/** Only a pack's own. */
export function packPicture(name: string, added = packArt.value): string | undefined {
  return added.get(name);
}
