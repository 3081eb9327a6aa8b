import { useMemo } from 'preact/hooks';
import type { EntryName, PackSummary } from '../../engine/core/content.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import { download } from '../../platform/download.ts';
import type { StoredPack } from '../../platform/storage/packs.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Entry } from '../../ui/Entry.tsx';
import { iconAddress } from '../../ui/Icon.tsx';
import type { Glance } from './glance.ts';
import { Findings } from './OutcomeNote.tsx';
import { sizeText } from './pack-limits.ts';
import type { PackRack } from './rack.ts';
import { problemsIn } from './stacking.ts';
import type { PackPictures } from './use-pack-pictures.ts';

interface PackContentsProps<T extends GameTypes> {
  rack: PackRack<T>;
  pack: StoredPack;
  glance: Glance;
  pictures: PackPictures;
  onClose(): void;
}

function summaryOf<T extends GameTypes>(
  rack: PackRack<T>,
  pack: StoredPack,
): PackSummary | { problems: string[] } {
  try {
    return rack.inspect(pack);
  } catch (error) {
    return { problems: problemsIn(error) };
  }
}

function Remarks({ title, lines }: { title: string; lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <h3 class="caption inked">{title}</h3>
      <Findings lines={lines} />
    </>
  );
}

/** What one pack adds and replaces, and what is wrong with it. */
export function PackContents<T extends GameTypes>({
  rack,
  pack,
  glance,
  pictures,
  onClose,
}: PackContentsProps<T>) {
  const summary = useMemo(() => summaryOf(rack, pack), [rack, pack]);
  const pictureById = new Map(
    glance.entries.map((entry) => [`${entry.kind} ${entry.id}`, pictures.of(entry)]),
  );
  const section = (title: string, entries: readonly EntryName[]) =>
    entries.length > 0 && (
      <>
        <h3 class="caption inked">{title}</h3>
        <div class="entries">
          {entries.map(({ kind, id, name }) => (
            <Entry
              key={`${kind} ${id}`}
              picture={pictureById.get(`${kind} ${id}`) ?? iconAddress('book')}
              title={name}
              text={<span class="quiet">{`${kind} · ${id}`}</span>}
            />
          ))}
        </div>
      </>
    );
  const broken = pictures.broken.map(
    (name) => `The picture "${name}" cannot be drawn, so it has a stand-in.`,
  );
  const saveCopy = () => download(pack.fileName, new TextEncoder().encode(pack.text));

  return (
    <Dialog title={pack.name} wide reading onClose={onClose}>
      <div class="pack-file">
        <p>
          {glance.about} <small class="quiet">{`${pack.fileName} · ${sizeText(pack.text.length)}`}</small>
        </p>
        <Button icon="download" onPress={saveCopy}>
          Save a copy
        </Button>
      </div>
      {'problems' in summary ? (
        <Remarks title="Why it does not load" lines={summary.problems} />
      ) : (
        <>
          <Remarks title="Warnings" lines={[...summary.warnings, ...broken]} />
          {section('Adds', summary.added)}
          {section('Replaces', summary.replaced)}
        </>
      )}
    </Dialog>
  );
}
