import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { contentModel } from '../rules/content.ts';
import { startingOutfit } from '../rules/gear/hero.ts';
import { plainPiece } from '../rules/gear/outfit.ts';
import { sheetOf } from '../rules/gear/sheet.ts';
import { dropIn } from '../rules/loot.ts';
import { usableCards } from '../rules/offers.ts';
import { textOf } from '../testing/shipped.ts';
import { TABLES, withFreshTables } from '../testing/tables.ts';

const path = fileURLToPath(new URL('../../../../docs/stillshot.md', import.meta.url));
const manual = readFileSync(path, 'utf8').replaceAll('\r', '');

test("the manual's tables are the content's; after tuning, run this file with --update", async () => {
  const drawn = [...manual.matchAll(/^<!-- table: (\w+) -->$/gm)].map(([, name]) => name);
  expect(drawn.toSorted()).toEqual(Object.keys(TABLES).toSorted());
  await expect(withFreshTables(manual)).toMatchFileSnapshot(path);
});

test("the manual's pack has an ability that is offered, and a weapon that drops and can be wielded", () => {
  const [, text] = manual.match(/```json\n(.*?)```/s);
  const { content } = contentModel.load([{ name: 'example.json', text }]);
  const outfit = startingOutfit(content.classes.get('stillshot:archer'));
  const ability = content.abilities.get('mypack:overdraw');
  expect(usableCards(content, { outfit, build: [] })).toContainEqual({ type: ability, rank: 0 });
  expect(manual).toContain(`"${textOf(ability)}"`);
  expect(manual).toContain(`"${textOf(ability.penalty)}"`);

  const place = { course: content.chapters[0], outfit, room: 10, pity: 0 };
  const drops = Array.from({ length: 200 }, (_, seed) => dropIn(content, { ...place, seed: `${seed}` }));
  expect(drops.map(({ type }) => type.id)).toContain('mypack:sling');
  const [sling, bow] = ['mypack:sling', 'stillshot:bow'].map((id) =>
    sheetOf(content, { ...outfit, pieces: [plainPiece(id)] }),
  );
  expect(sling.attackSpeed / bow.attackSpeed).toBeCloseTo(
    content.items.get('stillshot:bow').attack.seconds / 0.4,
  );
});
