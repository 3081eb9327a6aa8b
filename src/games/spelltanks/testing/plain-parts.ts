// Parts with round numbers, so that a test's values can be worked out by hand and no tuning moves them.

export type Data = Record<string, unknown>;

export function entries(byName: Record<string, Data>, shared: Data = {}): Data[] {
  return Object.entries(byName).map(([name, own]) => ({ id: `plain:${name}`, name, ...shared, ...own }));
}

/** A dart flies 10 units a tick for 60 ticks. */
const DART = {
  icon: 'bolt',
  look: 'bolt',
  mana: 10,
  reload: 0.5,
  damage: 10,
  speed: 600,
  range: 600,
  radius: 5,
};

export const projectiles = entries(
  {
    dart: {},
    slug: { mana: 30, reload: 1, damage: 40 },
    ray: { speed: 6000, range: 6000, radius: 1 },
    pellet: { mana: 1, reload: 0.05, damage: 1, speed: 10 },
  },
  DART,
);

const operating = (...operations: Data[]) => ({ operations });
const on = (trigger: string, action: Data, rule: Data = {}) => ({
  rules: [{ on: trigger, ...rule, actions: [action] }],
});

export const spells = entries(
  {
    'plus-five': { mana: 4, ...operating({ op: 'add', damage: 5 }) },
    double: { manaTimes: 1.5, ...operating({ op: 'scale', damage: 2 }) },
    'half-price': { manaTimes: 0.5 },
    'six-off': { mana: -6 },
    'ninety-more': { mana: 90 },
    hasty: { reloadTimes: 0.5 },
    fan: operating({ op: 'fan', count: 3, degrees: 90 }),
    ring: operating({ op: 'fan', count: 8, degrees: 360 }),
    mirror: operating({ op: 'mirror' }),
    home: operating({ op: 'home', degrees: 60 }),
    weave: operating({ op: 'weave', degrees: 120 }),
    curve: operating({ op: 'curve', degrees: 30 }),
    pierce: operating({ op: 'pierce', count: 1 }),
    bounce: operating({ op: 'bounce', count: 1 }),
    far: operating({ op: 'scale', time: 10 }),
    blast: on('end', { do: 'strike', look: 'blast', amount: 7, radius: 200 }),
    reckless: on('end', { do: 'strike', look: 'blast', amount: 7, radius: 200, reckless: true }),
    siphon: on('hit', { do: 'gain', what: 'energy', amount: 5 }),
    bleed: on('start', { do: 'pay', what: 'health', amount: 2 }),
    'on-hit': on('hit', { do: 'cast' }),
    'on-timer': on('pulse', { do: 'cast' }, { every: 0.25 }),
    'on-expiry': on('end', { do: 'cast' }),
    'on-bounce': on('bounce', { do: 'cast' }),
    'on-kill': on('kill', { do: 'cast' }),
  },
  { icon: 'amplify', family: 'stat' },
);
