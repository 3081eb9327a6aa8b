import type { GameTypes } from '../../engine/core/game.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { exampleFor } from './example.ts';
import { OutcomeNote } from './OutcomeNote.tsx';
import { PackRow } from './PackRow.tsx';
import type { PackRack } from './rack.ts';
import type { PictureNamed } from './use-pack-pictures.ts';
import './PacksDialog.css';

interface PacksDialogProps<T extends GameTypes> {
  rack: PackRack<T>;
  pictureNamed: PictureNamed;
  onClose(): void;
}

function NoPacks() {
  return (
    <div class="packs-none well">
      <Icon name="wrench" />
      <p>A pack is one JSON file that adds to this game, or changes what is in it.</p>
      <p class="quiet">Choose one, drop one on this page, or try the example.</p>
    </div>
  );
}

export function PacksDialog<T extends GameTypes>(props: PacksDialogProps<T>) {
  const { rack, pictureNamed, onClose } = props;
  const outcome = rack.outcome.value;
  const fetchExample = exampleFor(rack.game.id, rack.packs);
  const close = () => {
    rack.outcome.value = undefined;
    onClose();
  };
  const buttons = (
    <ButtonRow>
      <FileButton onFile={(file) => void rack.add(file)}>Add a pack</FileButton>
      {fetchExample && (
        <Button icon="star" onPress={() => void rack.addOnceFetched('The example', fetchExample())}>
          Add the example
        </Button>
      )}
    </ButtonRow>
  );

  return (
    <Dialog title="Packs" class="packs" wide footer={buttons} onClose={close}>
      {rack.packs.length > 0 && (
        <>
          <p class="quiet">
            Packs that are on apply to new runs, which are labelled.
            {rack.packs.length > 1 && ' Where two change the same thing, the later one wins.'}
          </p>
          <ul class="pack-list">
            {rack.packs.map((pack) => (
              <PackRow key={pack.name} {...{ rack, pack, pictureNamed }} />
            ))}
          </ul>
        </>
      )}
      {rack.packs.length === 0 && <NoPacks />}
      {outcome && <OutcomeNote outcome={outcome} />}
    </Dialog>
  );
}
