import { useState } from 'preact/hooks';
import { audio } from '../../../../../platform/audio/audio.ts';
import { Button } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { Picture } from '../../../../../ui/Icon.tsx';
import { uiSounds } from '../../../../../ui/sounds.ts';
import { spendablePoints } from '../../../rules/camp/customising.ts';
import { counted } from '../../../rules/camp/deed.ts';
import type { Item } from '../../../rules/camp/profile-format.ts';
import type { Attribute, Content } from '../../../rules/content-types.ts';
import { attachmentOf, pointsOf, rarityOf } from '../../../rules/gear/pieces.ts';
import { ABILITY_POINTS, BONUS_POINTS, POINTS_OF_AN_ITEM } from '../../../rules/tuning.ts';
import { iconNamed, iconOf } from '../../pictures.ts';
import { type AboutItem, sheetWith } from '../outfitting.ts';
import { useDeeds } from '../use-deeds.tsx';
import { Attachments } from './Attachments.tsx';
import { AttributePanel } from './AttributePanel.tsx';
import { PointBar, Stepper } from './PointBar.tsx';
import { PointsHeading } from './PointsHeading.tsx';
import './Customise.css';

function capText(content: Content, item: Item): string {
  const { name, pointCap } = rarityOf(content, item.rarity);
  const spendable = spendablePoints(content, item);
  const cap = `${name} items hold ${counted(pointCap, 'point')} in one attribute`;
  if (spendable === POINTS_OF_AN_ITEM) return `${cap}.`;
  return `${cap}, so this one can spend only ${spendable} of its ${POINTS_OF_AN_ITEM}. Merging raises the cap.`;
}

export function Customise({ outfitting, item, onClose }: AboutItem) {
  const { content } = outfitting;
  const { attempt, dismiss, refusal } = useDeeds(outfitting);
  const [opened, setOpened] = useState<Attribute | 'attachments'>();
  const sheet = sheetWith(outfitting, item);
  const attachment = attachmentOf(content, item);
  const inner = { outfitting, item, onClose: () => setOpened(undefined) };
  const open = (next: Attribute | 'attachments') => {
    audio.play(uiSounds.open);
    dismiss();
    setOpened(next);
  };
  const footer = (
    <>
      <Button label={`Attachments: ${attachment?.name ?? 'none'}`} onPress={() => open('attachments')}>
        <Picture src={attachment ? iconOf(attachment) : iconNamed('anvil')} />
        Attachments
      </Button>
      <Button tone="action" onPress={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <>
      <Dialog title="Customise" class="customise" footer={footer} onClose={onClose}>
        {refusal}
        <PointsHeading outfitting={outfitting} item={item} />
        <p class="quiet">{capText(content, item)}</p>
        {[...pointsOf(content, item).keys()].map((attribute, at) => (
          <Stepper key={attribute.id} {...{ outfitting, item, attribute, attempt }} first={at === 0}>
            <button type="button" class="well" onClick={() => open(attribute)}>
              <PointBar content={content} item={item} attribute={attribute} sheet={sheet} />
            </button>
          </Stepper>
        ))}
        <p class="quiet">
          {BONUS_POINTS} points earn a bonus, and {ABILITY_POINTS} an ability: press an attribute to see them.
          Moving points is free.
        </p>
      </Dialog>
      {opened === 'attachments' ? (
        <Attachments {...inner} />
      ) : (
        opened && <AttributePanel {...inner} attribute={opened} />
      )}
    </>
  );
}
