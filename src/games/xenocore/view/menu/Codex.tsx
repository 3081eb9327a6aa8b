import { useMemo, useState } from 'preact/hooks';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { Album, AlbumGroup, AlbumPage, SpecimenTile } from '../../../../ui/Album.tsx';
import { ChoiceCard } from '../../../../ui/ChoiceCard.tsx';
import { Chooser } from '../../../../ui/Fields.tsx';
import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import type { Content } from '../../rules/content-types.ts';
import { glyphsOf } from '../pictures.ts';
import type { Profile } from '../profile-format.ts';
import { passagesTold } from '../story.ts';
import { UpgradeCard } from '../UpgradeCard.tsx';
import { kindOf } from '../words.ts';
import { codexPages, type Group, type Specimen } from './codex-pages.ts';
import './Codex.css';

interface Reader {
  content: Content;
  profile: Profile;
}

function seenAmong(profile: Profile, specimens: readonly Specimen[]): string {
  return `${specimens.filter(({ type }) => hasSeen(profile, type)).length}/${specimens.length}`;
}

/** An unseen upgrade still gives its kind away, which says where to look for it. */
function SpecimenCard({ content, profile, specimen }: Reader & { specimen: Specimen }) {
  const isSeen = hasSeen(profile, specimen.type);
  const unseen = { name: 'Not seen yet', picture: iconAddress('help'), colours: ['var(--violet)'] };
  if (specimen.kind === 'upgrade') {
    const { type } = specimen;
    if (isSeen) return <UpgradeCard content={content} card={{ type, rank: 0 }} />;
    return (
      <ChoiceCard {...unseen} kind={kindOf(content, type)} glyphs={glyphsOf(content, type)}>
        <span>
          {type.elements.length > 1
            ? 'Hold both of these elements, and it may be dealt.'
            : 'It is written down once it has been offered.'}
        </span>
      </ChoiceCard>
    );
  }
  const { name, about, boss } = specimen.type;
  const face = isSeen ? { name, picture: specimen.picture, colours: ['var(--health)'] } : unseen;
  return (
    <ChoiceCard {...face} kind={boss ? 'Boss' : 'Creature'} glyphs={[iconAddress('skull')]}>
      <span>{isSeen ? about : 'It is written down once you have met it.'}</span>
    </ChoiceCard>
  );
}

function Page({ content, profile, groups }: Reader & { groups: Group[] }) {
  const all = groups.flatMap(({ specimens }) => specimens);
  const [chosen, setChosen] = useState(all.find(({ type }) => hasSeen(profile, type)) ?? all[0]);
  const tileOf = (specimen: Specimen) => {
    const isSeen = hasSeen(profile, specimen.type);
    return (
      <SpecimenTile
        key={specimen.type.id}
        label={isSeen ? specimen.type.name : 'Not seen yet'}
        isSeen={isSeen}
        isChosen={specimen === chosen}
        onChoose={() => setChosen(specimen)}
      >
        <Picture src={specimen.picture} />
      </SpecimenTile>
    );
  };
  const card = chosen && <SpecimenCard key={chosen.type.id} {...{ content, profile }} specimen={chosen} />;
  return (
    <AlbumPage chosen={card}>
      {groups.map(({ title, glyph, specimens }) => (
        <AlbumGroup key={title} title={title} glyph={glyph} count={seenAmong(profile, specimens)}>
          {specimens.map(tileOf)}
        </AlbumGroup>
      ))}
    </AlbumPage>
  );
}

function Story({ content, profile }: Reader) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus to be scrolled
    <div class="album-groups codex-story" tabIndex={0}>
      {passagesTold(content, profile).map(({ id, name, lines }) => (
        <div key={id} class="well">
          <h3 class="caption inked">{name}</h3>
          <p>{lines.join(' ')}</p>
        </div>
      ))}
    </div>
  );
}

export function Codex({ content, profile, onClose }: Reader & { onClose(): void }) {
  const pages = useMemo(() => codexPages(content), [content]);
  const [tab, setTab] = useState<keyof typeof pages | 'story'>('upgrades');
  const countOf = (groups: Group[]) =>
    seenAmong(
      profile,
      groups.flatMap(({ specimens }) => specimens),
    );
  const tabs = {
    upgrades: `Upgrades ${countOf(pages.upgrades)}`,
    duos: `Duos ${countOf(pages.duos)}`,
    enemies: `Enemies ${countOf(pages.enemies)}`,
    story: 'Story',
  };
  return (
    <Album title="Codex" onClose={onClose}>
      <Chooser options={tabs} value={tab} onChange={setTab} />
      {tab === 'story' ? (
        <Story content={content} profile={profile} />
      ) : (
        <Page key={tab} content={content} profile={profile} groups={pages[tab]} />
      )}
    </Album>
  );
}
