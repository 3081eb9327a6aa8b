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
  return new Map([...artAt(files)].map(([name, svg]) => [name, svgAddress(svg)]));
}

/** Takes the addresses of a folder's files, by path. */
export function artAt(files: Record<string, string>): Art {
  return new Map(Object.entries(files).map(([path, file]) => [path.replace(/^.*\/|\.svg$/g, ''), file]));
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

type HasArt = Pick<LoadedContent<unknown>, 'art'>;

const NO_ART: HasArt = { art: new Map() };
const packArt = signal<Art>(new Map());
const spareArt = signal<Art>(new Map());
let lentArt = NO_ART.art;
let shown = { svgs: NO_ART.art, spares: NO_ART.art, images: decodePackArt(new Map()) };

function areAlike(a: Art, b: Art): boolean {
  return a.size === b.size && [...a].every(([name, svg]) => b.get(name) === svg);
}

function showPackArt(svgs: ReadonlyMap<string, string>): Promise<PackImages> {
  const art = artOfPacks(svgs);
  packArt.value = art;
  return decodePackArt(art).then((drawable) => {
    if (drawable.size < art.size && packArt.peek() === art)
      packArt.value = artWhere(art, (name) => drawable.has(name));
    return drawable;
  });
}

/**
 * Makes the pictures of this content's packs the ones in use. Call it before a view of that content mounts.
 * A menu also shows an unfinished run, which may have other packs: `aside` fills in the names that are missing.
 * A game that shows other games' screens gives those its own pictures as `lent`.
 */
export function showArtOf({ art: svgs }: HasArt, aside: HasArt = NO_ART, lent: Art = NO_ART.art): void {
  lentArt = lent;
  if (!areAlike(aside.art, shown.spares)) spareArt.value = artOfPacks(aside.art);
  shown = { svgs, spares: aside.art, images: areAlike(svgs, shown.svgs) ? shown.images : showPackArt(svgs) };
}

/** The same promise for as long as the same pictures are in use. */
export function packImages(): Promise<PackImages> {
  return shown.images;
}

/** A picture that a pack in use has drawn. A component that asks for one follows any change of packs. */
export function packPicture(name: string): string | undefined {
  return packArt.value.get(name);
}

/** What packs have in place of a game's own sprite. One that redraws a sprite but not its poses is used for those too. */
export function redrawn<Image>(name: string, added: ReadonlyMap<string, Image>): Image | undefined {
  return added.get(name) ?? added.get(name.replace(/-(hurt|step|flap|enraged)$/, ''));
}

/** A folder of a game's pictures, and over them those of the packs in use. */
export class Gallery {
  readonly shipped: Art;

  constructor(shipped: Art) {
    this.shipped = shipped;
  }

  find(name: string, added = packArt.value): string | undefined {
    const shipped = lentArt.get(name) ?? this.shipped.get(name);
    return shipped ? (redrawn(name, added) ?? shipped) : (added.get(name) ?? spareArt.value.get(name));
  }

  /** With the stand-in for a name that nothing has. */
  get(name: string): string {
    return this.find(name) ?? STAND_IN;
  }
}
