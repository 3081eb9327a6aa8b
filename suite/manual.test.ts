import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cellsOf } from '../src/games/crawler/rules/chart.ts';
import { contentModel } from '../src/games/crawler/rules/content.ts';
import { generateRoom } from '../src/games/crawler/rules/generate.ts';

const manual = readFileSync(new URL('../docs/crawler-content.md', import.meta.url), 'utf8');
const examples = [...manual.matchAll(/```json\r?\n(.*?)```/gs)].map(([, text]) => text);

test.each(['weapons', 'enemies', 'items', 'passives'])(
  "the manual's example for %s loads, and turns up in rooms",
  (kind) => {
    const text = examples.find((example) => kind in JSON.parse(example));
    const { content } = contentModel.load([{ name: 'example.json', text }]);
    const rooms = Array.from({ length: 200 }, (_, index) => generateRoom(content, 'manual', index + 1));
    const ids = rooms.flatMap((room) => cellsOf(content, room)).map(({ id }) => id);
    expect(ids).toContain(JSON.parse(text)[kind][0].id);
  },
);
