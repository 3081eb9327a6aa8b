import { useState } from 'preact/hooks';
import { sum } from '../../../../engine/core/maths.ts';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { Entry } from '../../../../ui/Entry.tsx';
import { HighScores } from '../../../../ui/HighScores.tsx';
import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import { Figures } from '../../../../ui/Meters.tsx';
import { recordOf } from '../../rules/camp/courses.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import { art } from '../art.ts';
import { iconNamed, vistaOf } from '../pictures.ts';
import { bestOf } from './course-words.ts';
import type { PageProps } from './page-props.ts';
import { type Shelf, Sightings } from './Sightings.tsx';
import { TextCard } from './TextCard.tsx';
import { Trail } from './Trail.tsx';
import './RecordsPage.css';

/** Up to this many leave room for a picture. */
const FEW_SCORES = 5;
const CAMP_PROPS = ['prop-tent', 'prop-campfire', 'prop-rack'];

function totalsOf({ courses, totals }: Profile) {
  const counts = {
    Runs: sum(courses, ({ runs }) => runs),
    Wins: sum(courses, ({ wins }) => wins),
    Rooms: totals.rooms,
    Kills: totals.kills,
    Coins: totals.money,
    'Items found': totals.finds,
  };
  return Object.entries(counts).map(([label, count]) => ({ label, value: count.toLocaleString('en') }));
}

function Heading({ icon, children }: { icon: string; children: string }) {
  return (
    <h2 class="records-heading inked">
      <Picture src={iconNamed(icon)} /> {children}
    </h2>
  );
}

export function RecordsPage({ content, profile, records, onErrand }: PageProps) {
  const [shelf, setShelf] = useState<Shelf>();
  const seenOf = (entries: readonly Parameters<typeof hasSeen>[1][]) =>
    `${entries.filter((entry) => hasSeen(profile, entry)).length} of ${entries.length}`;
  return (
    <div class="camp-board records-page" data-scrolls>
      <div class="camp-card slab">
        <Heading icon="scholar">Library</Heading>
        <div class="records-album">
          <Entry
            picture={iconNamed('blaze')}
            title="Abilities"
            text={seenOf(content.abilities.all)}
            onPress={() => setShelf('abilities')}
          />
          <Entry
            picture={art.get('toadstool')}
            title="Enemies"
            text={seenOf(content.enemies)}
            onPress={() => setShelf('enemies')}
          />
          <Entry
            picture={iconAddress('eye')}
            title="History"
            text="Watch runs"
            onPress={() => onErrand('history')}
          />
          <Entry
            picture={iconAddress('wrench')}
            title="Packs"
            text="Add content"
            onPress={() => onErrand('packs')}
          />
        </div>
      </div>
      <TextCard class="slab">
        <Heading icon="tab-challenges">Chapters</Heading>
        {content.chapters.map((chapter) => (
          <div key={chapter.id} class="records-chapter well">
            <Picture src={vistaOf(chapter)} />
            <h3 class="inked">{chapter.name}</h3>
            <p class="quiet">{bestOf(profile, chapter)}</p>
            <Trail course={chapter} room={recordOf(profile, chapter).bestRoom} />
          </div>
        ))}
      </TextCard>
      <TextCard class="records-scores slab">
        <Heading icon="trophy">High scores</Heading>
        <HighScores records={records} depthName="Room" />
        {records.highScores.length <= FEW_SCORES && (
          <div class="records-camp">
            {CAMP_PROPS.map((name) => (
              <Picture key={name} src={art.get(name)} />
            ))}
          </div>
        )}
      </TextCard>
      <TextCard class="slab">
        <Heading icon="tab-records">Totals</Heading>
        <Figures figures={totalsOf(profile)} />
      </TextCard>
      {shelf && (
        <Sightings {...{ content, profile, shelf }} onShelf={setShelf} onClose={() => setShelf(undefined)} />
      )}
    </div>
  );
}
