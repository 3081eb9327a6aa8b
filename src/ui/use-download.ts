import { useEffect, useState } from 'preact/hooks';

/** A part of the app that is left out of the first download. It is fetched once, when its user is first shown. */
export function useDownload<Part>(fetch: () => Promise<Part>): Part | undefined {
  const [part, setPart] = useState<Part>();
  useEffect(() => {
    void fetch().then((fetched) => setPart(() => fetched));
  }, []);
  return part;
}
