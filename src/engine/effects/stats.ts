interface StatFacts {
  /** As it reads after a number. */
  name: string;
  /** The stat is itself a percentage. */
  percent?: boolean;
  /** No modifier takes it higher. Every stat stops at 0 on the way down. */
  max?: number;
  /** However many reductions add up, they leave this share of it. Only a factor can take more. */
  leastShare?: number;
  /** A modifier of it is idle in a build without this. */
  needs?: string;
  /** A modifier of it brings this about. */
  gives?: string;
}

/** One vocabulary for every game, so that one game's item means the same in another. */
const STAT_FACTS = {
  maxHealth: { name: 'maximum health' },
  healing: { name: 'healing' },
  damage: { name: 'damage' },
  damageTaken: { name: 'damage taken', leastShare: 0.25 },
  criticalPercent: { name: 'critical chance', percent: true, max: 100 },
  criticalDamage: { name: 'critical damage', percent: true },
  exposedPercent: { name: 'chance of suffering a critical hit', percent: true, max: 100 },
  dodgePercent: { name: 'dodge chance', percent: true, max: 60, gives: 'dodge' },
  speed: { name: 'move speed', max: 900 },
  haste: { name: 'recharge speed', max: 10 },
  charges: { name: 'charge', max: 6 },
  maxEnergy: { name: 'maximum energy', needs: 'energy' },
  energyRegen: { name: 'energy a second', needs: 'energy' },

  area: { name: 'area', max: 900 },
  range: { name: 'range', max: 3000 },
  shotSpeed: { name: 'flight speed', max: 6000 },
  steering: { name: 'steering of shots', max: 5 },
  knockback: { name: 'knockback', max: 600 },
  pull: { name: 'pull', max: 900 },
  duration: { name: 'duration', max: 600 },
  pulseRate: { name: 'pulse rate', max: 5 },
  luck: { name: 'luck', max: 100, needs: 'chance' },
  reach: { name: 'pickup reach', max: 3000 },
  protection: { name: 'protection', max: 30 },
  experience: { name: 'experience' },
  money: { name: 'money' },
  weaponBonus: { name: 'to every weapon' },
  potionBonus: { name: 'to every potion' },
  mineSight: { name: 'mine sight' },
} satisfies Record<string, StatFacts>;

export type Stat = keyof typeof STAT_FACTS;
export const STATS: Readonly<Record<Stat, StatFacts>> = STAT_FACTS;

export const OPERATIONS = ['add', 'increase', 'multiply'] as const;
export type Operation = (typeof OPERATIONS)[number];

/** Far past any real build. It keeps a runaway product finite. */
const LARGEST_STAT = 1e6;

/** Gathers modifiers in any order: `(base + Σadd) × (1 + Σincrease) × Πmultiply`. */
export class Total {
  #add = 0;
  #increasePercent = 0;
  #multiply = 1;

  /** `strength` fades a modifier toward nothing, as at the edge of a zone. */
  include(operation: Operation, value: number, strength = 1): void {
    if (operation === 'add') this.#add += value * strength;
    else if (operation === 'increase') this.#increasePercent += value * strength;
    else this.#multiply = Math.min(LARGEST_STAT, this.#multiply * Math.max(0, 1 + (value - 1) * strength));
  }

  /** The formula alone, with no stat's limit. */
  of(base: number, leastShare = 0): number {
    return (
      Math.max(0, base + this.#add) * Math.max(leastShare, 1 + this.#increasePercent / 100) * this.#multiply
    );
  }

  /** A base that is over the limit already keeps its value, so that a bonus never lowers a stat. */
  applyTo(stat: Stat, base: number): number {
    return Math.min(Math.max(base, STATS[stat].max ?? LARGEST_STAT), this.of(base, STATS[stat].leastShare));
  }
}
