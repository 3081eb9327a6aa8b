// What a kit's rules will come to in a fight, reckoned as a player would from the numbers on its cards.

import type { ArenaContent, Body, Cue } from '../../../engine/arena/state.ts';
import { sum } from '../../../engine/core/maths.ts';
import { type Amount, atRank, type Figure, isFigure } from '../../../engine/effects/amounts.ts';
import type { Action, Rule, Traits } from '../../../engine/effects/traits.ts';

/** Times a second. */
const RATE: Record<string, number> = {
  kill: 0.3,
  halt: 0.9,
  hurt: 0.04,
  roomStart: 0.06,
  clear: 0.06,
  levelUp: 0.03,
};
const OTHER_RATE = 0.3;
const SET_OF_TEN_SECONDS = 170;
/** For a rule with any condition but the tag of what hit. */
const CONDITIONAL_SHARE = 0.45;
/** How many hits each makes. */
const HITS = { blast: 1.3, shot: 0.3, companionShot: 0.7, orbiter: 0.7, furtherFoe: 0.35, zone: 0.04 };
const USUAL_STACKS = 3;
/** What something with no number to judge it by adds to the hero's strength. */
const KNACK: Record<string, number> = { erase: 0.14, stun: 0.04, protect: 0.08, modifier: 0.12 };

export interface Forecast {
  harms: { tags: readonly string[]; perSecond: number }[];
  /** As a share of health, in a set of ten. */
  healing: number;
  knacks: number;
}

/** Those of the weapon, in a second. */
interface Tempo {
  attacks: number;
  hits: number;
}

/** The fields, of any verb, that a forecast reads. */
interface Args {
  amount?: Amount;
  count?: Figure;
  percent?: Figure;
  tags?: string[];
  to?: string | { count?: Figure };
  shot: string;
  status: string;
  zone: string;
  creature: string;
}

interface Source {
  content: ArenaContent;
  hero: Body;
  forecast: Forecast;
  rank: number;
  tags: readonly string[];
  /** How often it happens, in a second. */
  rate: number;
  /** What led to it, so that a loop is followed once. */
  chain: readonly unknown[];
}

function sizeOf({ hero, rank }: Source, amount: Amount = 0): number {
  if (isFigure(amount)) return atRank(amount, rank);
  return atRank(amount.times, rank) * (amount.per === 'maxHealth' ? hero.maxHealth : USUAL_STACKS);
}

function rulesOf({ rules }: Traits<Cue>): Rule<Cue>[] {
  return [...rules.values()].flat();
}

function noteHarm({ forecast: { harms } }: Source, tags: readonly string[], perSecond: number): void {
  const alike = harms.find((harm) => String(harm.tags) === String(tags));
  if (alike) alike.perSecond += perSecond;
  else harms.push({ tags, perSecond });
}

/** A status or a zone, which is there for this share of the time. */
function noteLasting(
  source: Source,
  { traits, tags }: { traits: Traits<Cue>; tags: readonly string[] },
  share: number,
) {
  if (traits.modifiers.size > 0) source.forecast.knacks += share * (KNACK.modifier ?? 0);
  for (const { cooldown, actions } of traits.rules.get('pulse') ?? [])
    noteActions({ ...source, tags, rate: share / atRank(cooldown ?? 1, source.rank) }, actions);
}

function noteShots(source: Source, { shot, count = 1 }: Args): void {
  const { tags, damage, operations, traits } = source.content.shots.get(shot);
  const flying = source.tags.includes('companion') ? HITS.companionShot : HITS.shot;
  const hits = operations.some(({ op }) => op === 'orbit') ? HITS.orbiter : flying;
  const rate = source.rate * atRank(count, source.rank) * hits;
  noteHarm(source, tags, rate * atRank(damage, source.rank));
  for (const { actions } of rulesOf(traits)) noteActions({ ...source, tags, rate }, actions);
}

function noteCompanion(source: Source, { creature }: Args): void {
  const { tags, phases } = source.content.bodies.get(creature);
  for (const { windUp, cooldown, actions } of phases[0]?.moves ?? [])
    noteActions({ ...source, tags, rate: 1 / (windUp + cooldown) }, actions);
}

function noteAction(source: Source, { name, args: anyArgs }: Action<Cue>): void {
  const { content, hero, forecast, rank, rate } = source;
  const args = anyArgs as Args;
  const { amount, to, tags = source.tags } = args;
  if (name === 'damage' || name === 'strike') {
    const foes = typeof to === 'object' ? HITS.furtherFoe * atRank(to.count ?? 1, rank) : 1;
    noteHarm(source, tags, rate * sizeOf(source, amount) * (name === 'strike' ? HITS.blast : foes));
  } else if (name === 'heal' || name === 'armour') {
    // Armour that is not used in a room is lost.
    const used = name === 'heal' ? 1 : CONDITIONAL_SHARE;
    forecast.healing += (used * rate * SET_OF_TEN_SECONDS * sizeOf(source, amount)) / hero.maxHealth;
  } else if (name === 'revive') {
    forecast.healing += atRank(args.percent ?? 0, rank) / 100;
  } else if (name === 'afflict') {
    const status = content.statuses.get(args.status);
    noteLasting(source, status, Math.min(1, rate * atRank(status.seconds, rank)));
  } else if (name === 'zone') {
    const zone = content.zones.get(args.zone);
    noteLasting(source, zone, HITS.zone * Math.min(USUAL_STACKS, rate * atRank(zone.seconds, rank)));
  } else if (name === 'fire') {
    noteShots(source, args);
  } else if (name === 'summon') {
    noteCompanion(source, args);
  } else {
    forecast.knacks += KNACK[name] ?? 0;
  }
}

function noteActions(source: Source, actions: readonly Action<Cue>[]): void {
  if (source.chain.includes(actions)) return;
  const within = { ...source, chain: [...source.chain, actions] };
  for (const action of actions) noteAction(within, action);
}

function rateOf({ on, tests, percent = 100, nth = 1, cooldown = 0 }: Rule<Cue>, rank: number, tempo: Tempo) {
  const rates: Record<string, number> = {
    hit: tempo.hits,
    shoot: tempo.attacks,
    pulse: Number.POSITIVE_INFINITY,
  };
  const conditions = sum(tests, ({ value }) => Number(value !== 'weapon'));
  const share = (conditions > 0 ? CONDITIONAL_SHARE : 1) * (atRank(percent, rank) / 100 / atRank(nth, rank));
  return share * Math.min(rates[on] ?? RATE[on] ?? OTHER_RATE, 1 / atRank(cooldown, rank));
}

export function forecastOf(content: ArenaContent, hero: Body, tempo: Tempo): Forecast {
  const forecast: Forecast = { harms: [], healing: 0, knacks: 0 };
  for (const { type, rank } of hero.kit.held) {
    for (const rule of rulesOf(type.traits)) {
      const rate = rateOf(rule, rank, tempo);
      noteActions({ content, hero, forecast, rank, rate, tags: [], chain: [] }, rule.actions);
    }
  }
  return forecast;
}
