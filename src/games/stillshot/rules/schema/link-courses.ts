import { linkLayout, savedAsId } from '../../../../engine/arena/content.ts';
import type { ArenaContent, BodyType } from '../../../../engine/arena/state.ts';
import { STOPS_BODIES } from '../../../../engine/arena/terrain.ts';
import { arrivalsIn } from '../../../../engine/content/appearances.ts';
import { Catalogue, namedBy } from '../../../../engine/content/catalogue.ts';
import type { Entry } from '../../../../engine/content/fields.ts';
import { BadEntry } from '../../../../engine/content/problems.ts';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import { counted } from '../camp/deed.ts';
import type { Armoury, Challenge, Content, Course, RoomLayout } from '../content-types.ts';
import { attachmentOf, pointsOf, rarityOf } from '../gear/pieces.ts';
import { ANGEL, DOOR, ENTRANCE, type RoomUse } from '../tuning.ts';
import type { Data, DataOf } from './kinds.ts';

function linkRoom(data: Data, layout: DataOf<'layouts'>): RoomLayout {
  const room = linkLayout({
    ...layout,
    chapter: layout.chapter && namedBy(layout, data.chapters, layout.chapter).id,
  });
  const places = { entrance: ENTRANCE, door: DOOR, ...(room.use === 'angel' && { angel: ANGEL }) };
  for (const [name, place] of Object.entries(places)) {
    if (room.terrain.stopsAt(place, STOPS_BODIES))
      throw new BadEntry(room, `the layout "${room.id}" needs floor where the ${name} is`, ['rows']);
  }
  return room;
}

function layoutsOf(chapter: Entry, layouts: Catalogue<RoomLayout>): Course['layouts'] {
  function allFor(use: RoomUse): Course['layouts'][RoomUse] {
    const [first, ...others] = layouts.all.filter(
      (it) => it.use === use && (it.chapter ?? chapter.id) === chapter.id,
    );
    if (!first)
      throw new BadEntry(chapter, `the chapter "${chapter.id}" needs a layout with the use "${use}"`);
    return [first, ...others];
  }
  return { start: allFor('start'), fight: allFor('fight'), angel: allFor('angel'), boss: allFor('boss') };
}

function linkChallenge(armoury: Armoury, challenge: DataOf<'challenges'>): Challenge {
  const character = namedBy(challenge, armoury.characters, challenge.character);
  const fault = (what: string) => new BadEntry(challenge, `in "${challenge.id}": ${what}`);
  function ownItem(id: string) {
    const item = namedBy(challenge, armoury.items, id);
    if (item.class !== character.class) throw fault(`the item "${id}" is not of ${character.name}'s class`);
    return item;
  }
  const slots = new Set(challenge.gear.map(({ type }) => ownItem(type).slot));
  if (slots.size < challenge.gear.length) throw fault('two items are in one slot');
  for (const piece of challenge.gear) {
    const { type, level, rarity, attachment } = piece;
    const held = pointsOf(armoury, piece);
    for (const [id, points] of Object.entries(piece.points)) {
      if (held.get(namedBy(challenge, armoury.attributes, id)) !== points)
        throw fault(`the item "${type}" cannot have ${counted(points, 'point')} in "${id}"`);
    }
    if (attachment && namedBy(challenge, armoury.attachments, attachment) !== attachmentOf(armoury, piece))
      throw fault(`the attachment "${attachment}" does not fit the item "${type}"`);
    if (level > rarityOf(armoury, rarity).levelCap) throw fault(`the item "${type}" is past its level cap`);
  }
  const abilities = challenge.abilities.map((id) => namedBy(challenge, armoury.abilities, id));
  const overdone = abilities.find((type) => abilities.filter((other) => other === type).length > type.most);
  if (overdone) throw fault(`the ability "${overdone.id}" cannot be taken that often`);
  return {
    kind: challenge.kind,
    outfit: { character: character.id, characterLevel: 1, classLevel: 1, pieces: challenge.gear, pity: 0 },
    perks: challenge.perks.map((id) => namedBy(challenge, armoury.perks, id)),
    abilities,
    prize: { type: ownItem(challenge.prize.item), rarity: challenge.prize.rarity },
  };
}

function rosterOf({ enemies }: Data, chapter: DataOf<'chapters'>) {
  const recruits = arrivalsIn(chapter, enemies, 'chapter').map(({ id, place }) => ({
    ...place,
    enemy: id,
  }));
  return [...chapter.roster, ...recruits];
}

export function linkCourses(
  data: Data,
  arena: ArenaContent,
  armoury: Armoury,
): Pick<Content, 'layouts' | 'courses' | 'chapters'> {
  const enemy = (of: Entry, id: string): BodyType => arena.bodies.get(namedBy(of, data.enemies, id).id);
  const layouts = data.layouts.map((layout) => linkRoom(data, layout));
  const chapters = data.chapters.map(
    (chapter): Course =>
      savedAsId({
        ...chapter,
        bosses: chapter.bosses.map((id) => enemy(chapter, id)),
        roster: rosterOf(data, chapter).map((recruit) => ({
          ...recruit,
          type: enemy(chapter, recruit.enemy),
        })),
        layouts: layoutsOf(chapter, layouts),
        challenge: undefined,
      }),
  );
  const challenges = data.challenges.all.map((challenge): Course => {
    const { id, name, formerIds, about, threat, vigour, power, wealth } = challenge;
    return savedAsId({
      ...namedBy(challenge, chapters, challenge.chapter),
      ...{ id, name, formerIds, about, threat, vigour, power, wealth },
      bosses: challenge.bosses.map((boss) => enemy(challenge, boss)),
      challenge: linkChallenge(armoury, challenge),
    });
  });
  const [first, ...later] = chapters.all;
  if (!first) throw new BadInput('the content needs a chapter');
  const courses = new Catalogue('chapters and challenges', [...chapters.all, ...challenges]);
  return { layouts, courses, chapters: [first, ...later] };
}
