import { useState } from 'preact/hooks';
import { hasSeen } from '../../../../platform/storage/profile.ts';
import { Album, AlbumGroup, AlbumPage, SpecimenTile } from '../../../../ui/Album.tsx';
import { Chooser } from '../../../../ui/Fields.tsx';
import type { Preset } from '../../rules/content-types.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { PartTile } from '../parts/PartTile.tsx';
import { SHELF_NAMES, SHELVES, shelfOf } from '../parts/part-words.ts';
import { hazardPicture } from '../words.ts';
import { PartDossier, TankDossier } from './Dossiers.tsx';
import { type Hunter, tanksOf } from './hunting.ts';
import { Emblem } from './Quarry.tsx';
import './Bestiary.css';

const DROPS_SHOWN = 3;
const TABS = { tanks: 'Tanks', parts: 'Who drops what' };

/** As many as fit under a tank's picture. */
function Drops({ parts }: { parts: readonly Part[] }) {
  const shown = parts.length > DROPS_SHOWN ? parts.slice(0, DROPS_SHOWN - 1) : parts;
  return (
    <span class="tank-specimen-drops inked">
      {shown.map((part) => (
        <PartTile key={part.id} part={part} plain />
      ))}
      {shown !== parts && <span>+{parts.length - shown.length}</span>}
    </span>
  );
}

function Tanks({ opensOn, ...hunter }: Hunter & { opensOn: Preset | undefined }) {
  const { content, profile } = hunter;
  const [chosen, setChosen] = useState(opensOn ?? content.dungeons[0]?.presets[0]);
  const isMet = (preset: Preset) => hasSeen(profile, preset);
  const tileOf = (preset: Preset) => (
    <SpecimenTile
      key={preset.id}
      label={preset.name}
      isSeen={isMet(preset)}
      isChosen={preset === chosen}
      onChoose={() => setChosen(preset)}
    >
      <span class="tank-specimen">
        <Emblem preset={preset} isMet={isMet(preset)} />
        <Drops parts={preset.carries} />
      </span>
    </SpecimenTile>
  );
  return (
    <AlbumPage chosen={chosen && <TankDossier key={chosen.id} {...hunter} preset={chosen} />}>
      {content.dungeons.map((dungeon, level) => {
        const tanks = tanksOf(dungeon);
        const count = `${tanks.filter(isMet).length}/${tanks.length} met`;
        return (
          <AlbumGroup key={level} title={dungeon.name} glyph={hazardPicture(dungeon.hazard)} count={count}>
            {tanks.map(tileOf)}
          </AlbumGroup>
        );
      })}
    </AlbumPage>
  );
}

function Parts(hunter: Hunter) {
  const { content } = hunter;
  const [chosen, setChosen] = useState<Part>(content.firstProjectile);
  const tileOf = (part: Part) => (
    <SpecimenTile
      key={part.id}
      label={part.name}
      isSeen
      isChosen={part === chosen}
      onChoose={() => setChosen(part)}
    >
      <PartTile part={part} plain />
    </SpecimenTile>
  );
  return (
    <AlbumPage chosen={<PartDossier key={chosen.id} {...hunter} part={chosen} />}>
      {SHELVES.map((shelf) => {
        const parts = content.parts.all.filter((part) => shelfOf(part) === shelf);
        return (
          <AlbumGroup key={shelf} title={SHELF_NAMES[shelf]} count={`${parts.length}`}>
            {parts.map(tileOf)}
          </AlbumGroup>
        );
      })}
    </AlbumPage>
  );
}

/** Who drops what, by tank and by part. Drops are never hidden, so that a newcomer can hunt too. */
export function Bestiary({ opensOn, onClose, ...hunter }: Hunter & { opensOn?: Preset; onClose(): void }) {
  const [tab, setTab] = useState<keyof typeof TABS>('tanks');
  return (
    <Album title="Bestiary" onClose={onClose}>
      <Chooser options={TABS} value={tab} onChange={setTab} />
      {tab === 'tanks' ? <Tanks {...hunter} opensOn={opensOn} /> : <Parts {...hunter} />}
    </Album>
  );
}
