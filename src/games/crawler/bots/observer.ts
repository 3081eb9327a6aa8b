import type { Logbook } from '../../../engine/balance/logbook.ts';
import type { Observer } from '../../../engine/balance/observer.ts';
import type { Event } from '../rules/events.ts';
import type { Tile } from '../rules/grid.ts';
import type { Crawler, State } from '../rules/run.ts';
import { isCarried } from '../rules/things.ts';
import { CRITICAL_FACTOR } from '../rules/tuning.ts';

const LAST_ROOMS = [10, 25, 50, 100, 200, 500];
const MINE = 'Mine';
/** Whatever of an enemy no weapon covered, and the hero paid for. */
const BARE_HANDS = 'Bare hands';

/** Credits each point of an enemy's worth once, so that a fireball on a rat deals 1 and not 10. */
function watchBlows({ board }: State, log: Logbook): (event: Event) => void {
  const credited = new Map<Tile, number>();
  let source = BARE_HANDS;
  let force = 0;

  function creditUpTo(tile: Tile, total: number): void {
    const amount = total - (credited.get(tile) ?? 0);
    credited.set(tile, total);
    log.dealt(source, Math.min(amount, force));
    log.dealt(BARE_HANDS, amount - force);
  }

  return (event) => {
    if (event.type === 'attacked') {
      source = event.weapon?.id ?? BARE_HANDS;
      force = (event.weapon?.value ?? 0) * (event.critical ? CRITICAL_FACTOR : 1);
    } else if (event.type === 'cast' || event.type === 'shot') {
      source = event.type === 'cast' ? event.item.id : event.weapon;
      force = Number.POSITIVE_INFINITY;
    } else if (event.type === 'wounded') {
      const foe = board.things[event.tile];
      if (foe?.kind === 'enemy') creditUpTo(event.tile, foe.worth - event.left);
    } else if (event.type === 'slain') {
      creditUpTo(event.tile, event.worth);
    }
  };
}

/** Whatever a room holds is on offer until the hero leaves it. */
function watchRoom(state: State, log: Logbook): (event: Event) => void {
  log.closeOffers();
  log.offered(
    state.board.things.flatMap((thing) => (isCarried(thing) || thing?.kind === 'passive' ? thing.id : [])),
  );
  return watchBlows(state, log);
}

export const observer: Observer<Crawler> = {
  unit: 'room',
  yardstick: 'depth',
  dials: {
    rooms: {
      settings: () => LAST_ROOMS.map((room) => ({ id: `${room}`, name: `${room}` })),
      turn: (_, setup, room) => ({ ...setup, lastRoom: Number(room) }),
    },
  },
  upgrades: ({ passives, weapons, items }) => [
    ...passives.all,
    ...weapons.all,
    ...items.all.filter(({ kind }) => kind !== 'gold'),
  ],
  watch(_, state, log) {
    let hearInRoom = watchRoom(state, log);
    return {
      hear(event) {
        if (event.type === 'entered') hearInRoom = watchRoom(state, log);
        else if (event.type === 'took') log.picked(event.item.id);
        else if (event.type === 'bought') log.picked(event.passive);
        else if (event.type === 'hurt')
          log.suffered(event.source.cause === 'mine' ? MINE : event.source.enemy, event.amount);
        else hearInRoom(event);
      },
    };
  },
};
