import { useMemo, useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import type { StoredPack } from '../../platform/storage/packs.ts';
import { Button } from '../../ui/Button.tsx';
import { Confirm } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Fields.tsx';
import { Picture } from '../../ui/Icon.tsx';
import { glanceAt } from './glance.ts';
import { PackContents } from './PackContents.tsx';
import type { PackRack } from './rack.ts';
import { sourceOf } from './stacking.ts';
import { type PictureNamed, usePackPictures } from './use-pack-pictures.ts';

const MOST_PICTURES = 12;

interface PackRowProps<T extends GameTypes> {
  rack: PackRack<T>;
  pack: StoredPack;
  pictureNamed: PictureNamed;
}

export function PackRow<T extends GameTypes>({ rack, pack, pictureNamed }: PackRowProps<T>) {
  const [open, setOpen] = useState<'contents' | 'removal'>();
  const glance = useMemo(() => glanceAt(sourceOf(pack)), [pack.text]);
  const pictures = usePackPictures(glance, pictureNamed);
  const strip = [...new Set(glance.entries.flatMap((entry) => pictures.of(entry) ?? []))];
  const close = () => setOpen(undefined);

  return (
    // As a container, it keeps its buttons from being stepped over on the way down from its wide switch.
    <li class="pack-row lrud-container">
      <Switch
        label={pack.name}
        hint={glance.about}
        value={pack.enabled}
        onChange={(isOn) => (isOn ? rack.enable(pack) : rack.disable(pack))}
      />
      <div class="pack-strip" data-off={!pack.enabled || undefined}>
        {strip.slice(0, MOST_PICTURES).map((picture) => (
          <Picture key={picture} src={picture} />
        ))}
      </div>
      <Button icon="eye" label={`Contents of ${pack.name}`} onPress={() => setOpen('contents')}>
        Contents
      </Button>
      <Button icon="trash" label={`Remove ${pack.name}`} onPress={() => setOpen('removal')} />
      {open === 'contents' && <PackContents {...{ rack, pack, glance, pictures }} onClose={close} />}
      {open === 'removal' && (
        <Confirm title="Remove this pack?" verb="Remove" onConfirm={() => rack.remove(pack)} onCancel={close}>
          <p>
            "{pack.name}" leaves this browser. Saved runs still play, and whatever you earned from it is kept
            for when you add it again.
          </p>
        </Confirm>
      )}
    </li>
  );
}
