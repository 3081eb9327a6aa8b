/** A sprite is drawn in a box of 128 units, with 16 to spare on every side. */
export const SPRITE_UNITS = 160;
/** Where a sprite's feet are, as a share of its height. */
export const FEET = 136 / SPRITE_UNITS;

/** Image addresses by sprite name. Sprites are only ever shown as images, so nothing in one can run. */
export type Art = ReadonlyMap<string, string>;

/** Takes the SVG text of a folder, by path, as `import.meta.glob` gives it. */
export function artFrom(files: Record<string, string>): Art {
  return new Map(
    Object.entries(files).map(([path, svg]) => [
      path.replace(/^.*\/|\.svg$/g, ''),
      `data:image/svg+xml,${encodeURIComponent(svg)}`,
    ]),
  );
}

export function artWhere(art: Art, isWanted: (name: string) => boolean): Art {
  return new Map([...art].filter(([name]) => isWanted(name)));
}
