import { useState } from 'preact/hooks';
import { BadInput, messageOf } from '../../engine/core/bad-input.ts';
import { checkFileSize } from '../../engine/runs/file.ts';
import { type Document, fromDocument } from '../../engine/runs/format.ts';
import { today } from '../../platform/calendar.ts';
import { download } from '../../platform/download.ts';
import { notify } from '../../platform/notices.ts';
import { offlineCopy } from '../../platform/offline.ts';
import { vault } from '../../platform/player-data.ts';
import { exportAll, readExport } from '../../platform/storage/archive.ts';
import { packsFormat, packsKey } from '../../platform/storage/packs.ts';
import { profileKey } from '../../platform/storage/profile.ts';
import { type Reader, standingIn } from '../../platform/storage/run-store.ts';
import { Button } from '../../ui/Button.tsx';
import type { Card } from '../../ui/cabinet.ts';
import { Confirm } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { GAMES } from '../games.ts';

type Documents = Record<string, Document>;

const OFFLINE_NOTES = {
  coming: 'The games are being downloaded, so that they work offline.',
  kept: 'Every game now works offline. Your browser’s menu can install Fivefold as an app.',
  refused:
    'The games cannot be kept for offline play here. That needs an https address, and some free space.',
};

export function ExportButton() {
  return (
    <Button icon="download" onPress={() => download(`fivefold-${today()}.ffsave`, exportAll(vault))}>
      Export
    </Button>
  );
}

function summary(card: Card, documents: Documents): string {
  const read: Reader = (key, format) => {
    const document = documents[key];
    return document?.fivefold === format.name ? fromDocument(format, document) : undefined;
  };
  const { records, unfinished } = standingIn(card.id, read);
  const [best] = records.highScores;
  const finished = best ? `${records.runs} played, best score ${best.score}` : 'No finished runs';
  const run = unfinished && `unfinished run in ${card.depthName.toLowerCase()} ${unfinished.depth}`;
  const profile = documents[profileKey(card.id)] && 'saved progress';
  const names = read(packsKey(card.id), packsFormat)?.packs.map(({ name }) => `"${name}"`) ?? [];
  const packs = names.length > 0 && `${names.length === 1 ? 'pack' : 'packs'} ${names.join(', ')}`;
  return [finished, run, profile, packs].filter(Boolean).join('; ');
}

function refuse(why: string): void {
  notify({ title: 'Nothing was imported', lines: [why, 'Your data is as it was.'] });
}

function Preview({ incoming, onCancel }: { incoming: Documents; onCancel(): void }) {
  const present = vault.documents();
  const replace = async () => {
    try {
      await vault.replaceAll(incoming);
    } catch (error) {
      onCancel();
      refuse(`The browser would not store it: ${messageOf(error)}.`);
      return;
    }
    history.replaceState(null, '', '#/');
    location.reload();
  };
  return (
    <Confirm title="Replace your data?" verb="Replace" onConfirm={replace} onCancel={onCancel}>
      <table class="import-table">
        <tr>
          <th>Game</th>
          <th>Here now</th>
          <th>In the file</th>
        </tr>
        {GAMES.map(({ card }) => (
          <tr key={card.id}>
            <th>{card.title}</th>
            <td>{summary(card, present)}</td>
            <td>{summary(card, incoming)}</td>
          </tr>
        ))}
      </table>
      <p>
        Your settings and controls are replaced too. To keep what is here now, cancel and export it first.
      </p>
    </Confirm>
  );
}

export function Data() {
  const [incoming, setIncoming] = useState<Documents>();

  async function open(file: File): Promise<void> {
    try {
      checkFileSize(file.size);
      setIncoming(readExport(vault, new Uint8Array(await file.arrayBuffer())));
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof DOMException)) throw error;
      refuse(`"${file.name}" cannot be used: ${error.message}.`);
    }
  }

  return (
    <>
      <p>
        Your runs, records, packs and settings are kept in this browser, and nowhere else. One file holds them
        all.
      </p>
      <ExportButton />
      <p>An import shows what it will replace before it changes anything.</p>
      <FileButton onFile={open}>Import</FileButton>
      <p class="quiet">{OFFLINE_NOTES[offlineCopy.value]}</p>
      {incoming && <Preview incoming={incoming} onCancel={() => setIncoming(undefined)} />}
    </>
  );
}
