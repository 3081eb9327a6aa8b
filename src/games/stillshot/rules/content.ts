import { linkArenaContent } from '../../../engine/arena/content.ts';
import { checkEffects } from '../../../engine/arena/glossary.ts';
import { checkWinnable } from '../../../engine/arena/winnable.ts';
import { Catalogue } from '../../../engine/content/catalogue.ts';
import { defineContent } from '../../../engine/content/model.ts';
import { PACKS } from '../content/packs.ts';
import shippedHashes from '../content/shipped.json' with { type: 'json' };
import type { Content } from './content-types.ts';
import { language } from './language.ts';
import { review } from './review.ts';
import { type Data, kinds } from './schema/kinds.ts';
import { linkArmoury } from './schema/link-armoury.ts';
import { linkCourses } from './schema/link-courses.ts';

function link(data: Data): Content {
  const allies = new Catalogue('allies and characters', [...data.allies.all, ...data.characters.all]);
  const arena = linkArenaContent(language, { ...data, allies });
  const armoury = linkArmoury(data, arena);
  const enemies = data.enemies.all.map(({ id }) => arena.bodies.get(id));
  checkWinnable(
    armoury.characters.all.map(({ body }) => body),
    enemies,
  );
  return { ...arena, ...armoury, ...linkCourses(data, arena, armoury), enemies };
}

export const contentModel = defineContent({
  game: 'stillshot',
  kinds,
  packs: PACKS,
  shippedHashes,
  link,
  check: (content) => checkEffects(content, content.holdables.all),
  review,
});
