// The figures as lines of text, each beside its target.

type Target = { least: number } | { most: number };

/** A field takes the first whose name it starts with. */
const TARGETS: [string, Target | undefined][] = [
  ['collision.withBehaviours', { least: 10 }],
  ['collision.plain', { least: 20 }],
  ['collision.growth', { most: 13 }],
  ['frameMs.', { most: 4 }],
  ['drawCalls.', { most: 99 }],
  ['realtime.getwithit', undefined],
  ['realtime.', { least: 500 }],
  ['heapGrowth', { most: 1.2 }],
  ['startMs.shelf', { most: 1500 }],
  ['startMs.', { most: 3000 }],
  ['seekMs.', { most: 500 }],
  ['refusalMs.', { most: 2000 }],
  ['refusalMegabytes.', { most: 300 }],
  ['readingGrowth.', { most: 13 }],
];

function verdictOn(field: string, value: number): string {
  const target = TARGETS.find(([start]) => field.startsWith(start))?.[1];
  if (!target) return '';
  const [isMet, wanted] =
    'least' in target
      ? [value >= target.least, `${target.least} or more`]
      : [value <= target.most, `${target.most} or less`];
  return `${isMet ? 'meets' : 'MISSES'} ${wanted}`;
}

export function linesOf(value: unknown, field = ''): string[] {
  if (typeof value === 'object' && value !== null)
    return Object.entries(value).flatMap(([key, inner]) => linesOf(inner, field ? `${field}.${key}` : key));
  if (typeof value !== 'number') return [`${field.padEnd(40)}${value}`];
  return [
    `${field.padEnd(40)}${String(Number(value.toPrecision(3))).padEnd(10)}${verdictOn(field, value)}`.trimEnd(),
  ];
}
