import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isEquipped, itemWithId } from '../../rules/camp/inventory.ts';
import type { Camp, Item } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import { ItemTile } from '../gear/ItemTile.tsx';
import { motionIsReduced } from './motion.ts';

const FLIGHT_MS = 520;
const LANDING_MS = 260;
/** How far a flight bows from the straight line, as a share of its length. Two that cross pass side by side. */
const BOW = 0.16;
const SWELL = 1.3;

/** In pixels from the page's corner. */
interface Perch {
  x: number;
  y: number;
  size: number;
}

interface Flight {
  item: Item;
  from: Perch;
  toSlot: boolean;
}

/** An item that is scrolled out of the grid's view comes and goes, small, by the nearer edge. */
function perchOf(page: HTMLElement, { id }: Item): Perch {
  const corner = page.getBoundingClientRect();
  const grid = page.querySelector('.item-grid');
  const view = (grid ?? page).getBoundingClientRect();
  const button = page.querySelector(`[data-item="${id}"]`);
  const box = button?.getBoundingClientRect() ?? new DOMRect(view.x + view.width / 2, view.bottom + 1);
  const middle = box.y + box.height / 2;
  const y = button && !grid?.contains(button) ? middle : Math.max(view.top, Math.min(view.bottom, middle));
  return { x: box.x + box.width / 2 - corner.x, y: y - corner.y, size: y === middle ? box.width : 0 };
}

interface FlyerProps {
  content: Content;
  page: RefObject<HTMLElement | null>;
  flight: Flight;
  onLanded(): void;
}

function Flyer({ content, page, flight, onLanded }: FlyerProps) {
  const flyer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!flyer.current || !page.current) return;
    const { item, from } = flight;
    const to = perchOf(page.current, item);
    const width = flyer.current.offsetWidth;
    const pose = ({ x, y, size }: Perch, degrees = 0) => ({
      transform: `translate(${x - width / 2}px, ${y - width / 2}px) rotate(${degrees}deg) scale(${size / width})`,
    });
    const size = width * SWELL;
    const bowed = (from.x + to.x) / 2 + (from.y - to.y) * BOW;
    const apex = {
      x: Math.max(size / 2, Math.min(page.current.clientWidth - size / 2, bowed)),
      y: (from.y + to.y) / 2 + (to.x - from.x) * BOW,
      size,
    };
    const flying = flyer.current.animate([pose(from), pose(apex, -12), pose(to)], {
      duration: FLIGHT_MS,
      easing: 'ease-in-out',
      fill: 'both',
    });
    flying.onfinish = () => {
      page.current
        ?.querySelector(`[data-item="${item.id}"]`)
        ?.animate({ scale: [1.25, 0.95, 1] }, LANDING_MS);
      onLanded();
    };
    return () => flying.cancel();
  }, [flight, page]);
  return (
    <div ref={flyer} class="item-flyer" aria-hidden="true">
      <ItemTile content={content} piece={flight.item} />
    </div>
  );
}

/** Tiles flying between the grid and the slots. Call `launch` with the next camp while this one is still drawn. */
export function useFlights(content: Content, camp: Camp, page: RefObject<HTMLElement | null>) {
  const [flights, setFlights] = useState<Flight[]>([]);
  const launch = (next: Camp) => {
    const element = page.current;
    if (!element || motionIsReduced()) return;
    const moved = [...camp.equipped, ...next.equipped]
      .flatMap((id) => itemWithId(content, next, id) ?? [])
      .filter((item) => isEquipped(camp, item) !== isEquipped(next, item));
    setFlights(moved.map((item) => ({ item, from: perchOf(element, item), toSlot: isEquipped(next, item) })));
  };
  const aloft = flights.filter(({ item, toSlot }) => isEquipped(camp, item) === toSlot);
  const flyers = aloft.map((flight) => (
    <Flyer
      key={flight.item.id}
      content={content}
      page={page}
      flight={flight}
      onLanded={() => setFlights((all) => all.filter((other) => other !== flight))}
    />
  ));
  return { launch, flyers, isAloft: ({ id }: Item) => aloft.some(({ item }) => item.id === id) };
}
