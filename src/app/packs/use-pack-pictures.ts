import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Art, artOfPacks, artWhere, decodePackArt } from '../../stage/art.ts';
import type { Glance, GlancedEntry } from './glance.ts';

/** A game's picture of that name, were these the packs' pictures. */
export type PictureNamed = (name: string, added: Art) => string | undefined;

export interface PackPictures {
  of(entry: GlancedEntry): string | undefined;
  /** The names of those that the browser cannot draw. */
  broken: readonly string[];
}

/** A pack's pictures, whether or not it is in use. */
export function usePackPictures(glance: Glance, pictureNamed: PictureNamed): PackPictures {
  const all = useMemo(() => artOfPacks(glance.art), [glance]);
  const [broken, setBroken] = useState<readonly string[]>([]);
  useEffect(() => {
    let isCurrent = true;
    void decodePackArt(all).then((drawable) => {
      if (isCurrent) setBroken([...all.keys()].filter((name) => !drawable.has(name)));
    });
    return () => {
      isCurrent = false;
    };
  }, [all]);
  const art = artWhere(all, (name) => !broken.includes(name));
  return {
    of: ({ pictureNames }) => pictureNames.map((name) => pictureNamed(name, art)).find(Boolean),
    broken,
  };
}
