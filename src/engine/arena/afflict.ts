import { ticksIn } from '../core/game.ts';
import { extended } from '../core/shapes.ts';
import { atRank, type Figure } from '../effects/amounts.ts';
import { PULSE } from '../effects/language.ts';
import { begin, renew } from '../effects/statuses.ts';
import { passedTo } from './bodies.ts';
import { happening } from './cues.ts';
import { MAX_STATUSES_OF_A_BODY } from './limits.ts';
import { raiseOnCaster, raiseOnStatus } from './raise.ts';
import type { Body, Origin, Status, StatusType, World } from './state.ts';
import { casterStat } from './stats.ts';

export function lifeOf(world: World, origin: Origin, seconds: Figure): number {
  return ticksIn(casterStat(world, origin, 'duration', atRank(seconds, origin.rank)));
}

export function afflict(world: World, body: Body, type: StatusType, by: Origin): void {
  if (body.health === 0) return;
  const origin = passedTo(by, type);
  const ticks = lifeOf(world, origin, type.seconds);
  const present = body.statuses.find((status) => status.type === type && status.ticksLeft > 0);
  if (present) {
    renew(present, ticks);
    if (origin.rank > present.origin.rank) present.origin = origin;
    return;
  }
  if (body.statuses.length >= MAX_STATUSES_OF_A_BODY) return;
  const status: Status = extended(begin(type, ticks, casterStat(world, origin, 'pulseRate', 1)), { origin });
  body.statuses.push(status);
  world.emit({ type: 'afflicted', bodyId: body.id, x: body.x, y: body.y, look: type.look });
  raiseOnCaster(world, origin, 'afflict', happening(body, type.tags, body));
}

export function ageStatuses(world: World, body: Body): void {
  for (const status of body.statuses) {
    if (status.ticksLeft === 0) continue;
    status.ticksLeft--;
    status.ageTicks++;
    if (status.type.traits.rules.has(PULSE))
      raiseOnStatus(world, body, status, PULSE, happening(body, status.type.tags));
  }
}

/** Sets off a status's last rules. It stays on its bearer until they have run. */
export function endStatus(world: World, body: Body, status: Status): void {
  status.ticksLeft = 0;
  raiseOnStatus(world, body, status, 'end', happening(body, status.type.tags));
  raiseOnCaster(world, status.origin, 'fade', happening(body, status.type.tags, body, status.stored));
}
