import { useState } from 'preact/hooks';
import type { BodyType } from '../../../../engine/arena/state.ts';
import type { Entry } from '../../../../engine/content/fields.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { Album, AlbumGroup, AlbumPage, SpecimenTile } from '../../../../ui/Album.tsx';
import { ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { Chooser } from '../../../../ui/Fields.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { uiSounds } from '../../../../ui/sounds.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import type { Ability, Content } from '../../rules/content-types.ts';
import { ABILITY_FAMILIES } from '../../rules/schema/holdables.ts';
import { AbilityText } from '../AbilityText.tsx';
import { art } from '../art.ts';
import { iconNamed, iconOf } from '../pictures.ts';

const SHELVES = { abilities: 'Abilities', enemies: 'Enemies' };
export type Shelf = keyof typeof SHELVES;

const FAMILY_NAMES: Record<Ability['family'], string> = {
  shot: 'Shots',
  element: 'Elements',
  blade: 'Blades',
  companion: 'Companions',
  defence: 'Defence',
  body: 'Body',
  blessing: 'Blessings',
};
const UNSEEN_COLOUR = '#55459a';
const COLOURS = { ability: '#2f9df5', enemy: '#5fcf55', boss: '#ff4d62' };

interface Seen {
  content: Content;
  profile: Profile;
}

interface GroupsProps<Specimen> {
  profile: Profile;
  groups: [title: string, specimens: Specimen[]][];
  chosen: Specimen | undefined;
  pictureOf(specimen: Specimen): string | undefined;
  onChoose(specimen: Specimen): void;
}

function Groups<Specimen extends Entry>({
  profile,
  groups,
  chosen,
  pictureOf,
  onChoose,
}: GroupsProps<Specimen>) {
  const isSeen = (specimen: Specimen) => hasSeen(profile, specimen);
  const choose = (specimen: Specimen) => {
    audio.play(uiSounds.focus);
    onChoose(specimen);
  };
  return groups.map(([title, specimens]) => (
    <AlbumGroup key={title} title={title} count={`${specimens.filter(isSeen).length}/${specimens.length}`}>
      {specimens.map((specimen) => (
        <SpecimenTile
          key={specimen.id}
          label={isSeen(specimen) ? specimen.name : 'Not seen yet'}
          isSeen={isSeen(specimen)}
          isChosen={specimen === chosen}
          onChoose={() => specimen === chosen || choose(specimen)}
        >
          <Picture src={pictureOf(specimen)} />
        </SpecimenTile>
      ))}
    </AlbumGroup>
  ));
}

function Unseen({ kind, hint }: { kind: string; hint: string }) {
  return (
    <ChoiceCard
      name="Not seen yet"
      picture={iconNamed('padlock')}
      colours={[UNSEEN_COLOUR]}
      kind={kind}
      glyphs={[]}
    >
      {hint}
    </ChoiceCard>
  );
}

function AbilityCard({ content, profile, ability }: Seen & { ability: Ability }) {
  const { name, family, most } = ability;
  const source = family === 'blessing' ? 'The angel' : 'A level-up';
  if (!hasSeen(profile, ability)) return <Unseen kind="Ability" hint={`${source} may offer it.`} />;
  const kind = most > 1 ? `Can be taken ${most} times` : 'Can be taken once';
  return (
    <ChoiceCard name={name} picture={iconOf(ability)} colours={[COLOURS.ability]} kind={kind} glyphs={[]}>
      <AbilityText content={content} card={{ type: ability, rank: 0 }} />
    </ChoiceCard>
  );
}

function EnemyCard({ content, profile, enemy }: Seen & { enemy: BodyType }) {
  const { name, boss, sprite, about } = enemy;
  const homes = content.chapters.filter(
    ({ bosses, roster }) => bosses.includes(enemy) || roster.some(({ type }) => type === enemy),
  );
  const where =
    homes.length > 0 ? `Found in ${homes.map((home) => home.name).join(', ')}.` : 'Another enemy brings it.';
  const kind = boss ? 'Boss' : 'Enemy';
  if (!hasSeen(profile, enemy)) return <Unseen kind={kind} hint={where} />;
  const colour = boss ? COLOURS.boss : COLOURS.enemy;
  return (
    <ChoiceCard name={name} picture={art.get(sprite)} colours={[colour]} kind={kind} glyphs={[]}>
      {about} {where}
    </ChoiceCard>
  );
}

function Abilities({ content, profile }: Seen) {
  const { all } = content.abilities;
  const groups = ABILITY_FAMILIES.map((family): [string, Ability[]] => [
    FAMILY_NAMES[family],
    all.filter((ability) => ability.family === family),
  ]);
  const [chosen, onChoose] = useState(all.find((ability) => hasSeen(profile, ability)) ?? all[0]);
  return (
    <AlbumPage chosen={chosen && <AbilityCard key={chosen.id} {...{ content, profile }} ability={chosen} />}>
      <Groups<Ability> {...{ profile, groups, chosen, onChoose }} pictureOf={iconOf} />
    </AlbumPage>
  );
}

function Enemies({ content, profile }: Seen) {
  const { enemies } = content;
  const groups: [string, BodyType[]][] = [
    ['Enemies', enemies.filter(({ boss }) => !boss)],
    ['Bosses', enemies.filter(({ boss }) => boss)],
  ];
  const [chosen, onChoose] = useState(enemies.find((enemy) => hasSeen(profile, enemy)) ?? enemies[0]);
  return (
    <AlbumPage chosen={chosen && <EnemyCard key={chosen.id} {...{ content, profile }} enemy={chosen} />}>
      <Groups<BodyType>
        {...{ profile, groups, chosen, onChoose }}
        pictureOf={({ sprite }) => art.get(sprite)}
      />
    </AlbumPage>
  );
}

/** The album of the abilities that have been offered and the enemies that have been met. */
export function Sightings(props: Seen & { shelf: Shelf; onShelf(shelf: Shelf): void; onClose(): void }) {
  const { content, profile, shelf, onShelf, onClose } = props;
  const Page = shelf === 'abilities' ? Abilities : Enemies;
  return (
    <Album title="Album" onClose={onClose}>
      <Chooser options={SHELVES} value={shelf} onChange={onShelf} />
      <Page content={content} profile={profile} />
    </Album>
  );
}
