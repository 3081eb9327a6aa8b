import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { type Topic, Topics } from '../../../ui/Entry.tsx';
import type { Content } from '../rules/content-types.ts';
import { rowOf } from '../rules/gun/parts.ts';
import { MANA_LOCK_TICKS, MANA_STALL_TICKS, PARTS_OFFERED, SLOTS } from '../rules/tuning.ts';
import { art, icons } from './art.ts';
import { dropRuleOf } from './bestiary/hunting.ts';
import { GunStrip } from './parts/GunStrip.tsx';
import { hazardPicture } from './words.ts';
import './Guide.css';

const EXAMPLES: [parts: string[], lesson: string][] = [
  [
    ['bolt', 'fan', 'home'],
    'A projectile starts a shot. Each spell changes the shot on its left: these bolts fan out, and home.',
  ],
  [['bolt', 'sharpen', 'sharpen'], 'Copies stack, and any part goes with any other.'],
  [
    ['bolt', 'pierce', 'rocket', 'weave'],
    'A second projectile is fired too, with spells of its own: only the rocket weaves.',
  ],
  [
    ['bolt', 'on-hit', 'spark', 'ring'],
    'A trigger casts everything on its right: a bolt that hits bursts into a ring of sparks.',
  ],
];

function tank(): Topic[] {
  const [stall, lock] = [MANA_STALL_TICKS, MANA_LOCK_TICKS].map((ticks) => ticks / TICKS_PER_SECOND);
  return [
    [
      'Mana',
      art.get('mana'),
      'A shot costs its projectile, plus each addition, times each multiplier. The pale end of the bar is the next shot. Mana always comes back.',
    ],
    [
      'Mana explosion',
      icons.get('explode'),
      `Any mana will fire a shot, but reaching 0 explodes. It does no harm: for ${stall} s nothing comes back, and for ${lock} s more you cannot fire.`,
    ],
    [
      'Two healths',
      art.get('heart'),
      'A hit takes all of its damage from health, and half from the hatched scratch health. 100/100, hit for 20, is 80/90.',
    ],
    [
      'Orbs',
      art.get('health-orb'),
      'Every tank drops them. They refill health up to scratch health, and past that work at half strength. 20 more makes it 95/95.',
    ],
  ];
}

function rooms(content: Content): Topic[] {
  const { circle } = content.campaign;
  return [
    ['Hunting', art.get('room-fight'), `A tank drops only what its gun holds. ${dropRuleOf(content, false)}`],
    [
      'The map',
      art.get('room-start'),
      'It shows who leads each fight, and what they drop. Between fights, travel to any room that you have visited.',
    ],
    [
      'Forges',
      art.get('room-forge'),
      `Win the fight, and gain a slot, more mana, and one part of ${PARTS_OFFERED}. A gun grows from ${SLOTS.first} slots to ${SLOTS.most}.`,
    ],
    [
      'Summon circles',
      art.get('room-circle'),
      `Light one if you dare, and stay inside through ${circle.waves} waves. Leaving pauses it. It pays one random spell.`,
    ],
    ['Springs', art.get('room-spring'), 'Each heals once, by the rule for orbs. It keeps until you need it.'],
    [
      'Bosses',
      art.get('room-boss'),
      `Each has two phases, and opens both hardened: dodge until its plates are gone. It gives a slot, parts and the stairs. Beat all ${content.dungeons.length} to win, and then roll on for as long as you last.`,
    ],
  ];
}

/** A pack may take away a part that an example needs, and that example is then left out. */
function Example({ content, parts, lesson }: { content: Content; parts: string[]; lesson: string }) {
  const places = parts.map((name) => content.parts.find(`spelltanks:${name}`) ?? null);
  const row = places.includes(null) ? undefined : rowOf(places);
  if (!row) return null;
  return (
    <p class="gun-example well">
      <GunStrip row={row} /> {lesson}
    </p>
  );
}

export function Guide({ content }: { content: Content }) {
  const hazards = content.dungeons.map(
    ({ name, hazard, about }): Topic => [name, hazardPicture(hazard), about],
  );
  return (
    <>
      <h3 class="caption inked">A gun reads from left to right</h3>
      <div class="entries">
        {EXAMPLES.map(([parts, lesson]) => (
          <Example key={lesson} {...{ content, parts, lesson }} />
        ))}
      </div>
      <Topics title="Your tank" topics={tank()} />
      <Topics title="The rooms" topics={rooms(content)} />
      <Topics title="The dungeons" topics={hazards} />
    </>
  );
}
