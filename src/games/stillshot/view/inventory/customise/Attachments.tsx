import { Button } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { Icon, Picture } from '../../../../../ui/Icon.tsx';
import { lockOn } from '../../../rules/camp/camp.ts';
import { attach, attachmentsFor } from '../../../rules/camp/customising.ts';
import type { Attachment } from '../../../rules/content-types.ts';
import { FIGURES, type Sheet } from '../../../rules/gear/figures.ts';
import { attachmentOf } from '../../../rules/gear/pieces.ts';
import { changesBetween, FigureChange } from '../../gear/SheetTable.tsx';
import { iconOf } from '../../pictures.ts';
import { campSounds } from '../../sounds/camp.ts';
import { type AboutItem, sheetWith } from '../outfitting.ts';
import { PerkText } from '../PerkNote.tsx';
import { useDeeds } from '../use-deeds.tsx';
import './Attachments.css';

interface CardProps extends Omit<AboutItem, 'onClose'> {
  attachment: Attachment;
  /** The hero's stats with the item on, and no attachment on it. */
  bare: Sheet;
  isFitted: boolean;
  onPress(): void;
}

function Card({ outfitting, item, attachment, bare, isFitted, onPress }: CardProps) {
  const { content, camp } = outfitting;
  const isLocked = lockOn(content, camp, attachment) !== undefined;
  const sheet = sheetWith(outfitting, { ...item, attachment: attachment.id });
  const unlocking = `${content.classes.get(camp.class).name} level ${attachment.classLevel}`;
  return (
    <button
      type="button"
      class="attachment slab"
      aria-pressed={isFitted}
      data-locked={isLocked || undefined}
      onClick={onPress}
    >
      <Picture src={iconOf(attachment)} />
      <span class="perk-note-name">
        <strong class="inked">{attachment.name}</strong>{' '}
        <span>
          {(isFitted || isLocked) && <Icon name={isFitted ? 'check' : 'lock'} />}
          {isFitted ? 'Fitted' : isLocked && `Unlocks at ${unlocking}`}
        </span>
      </span>
      <span class="attachment-term" data-term="gain">
        <span class="spoken-only"> Gain: </span>
        <PerkText content={content} perk={attachment} />
      </span>
      {attachment.penalty && (
        <span class="attachment-term" data-term="penalty">
          <span class="spoken-only"> Penalty: </span>
          <PerkText content={content} perk={attachment.penalty} />
        </span>
      )}
      <span class="attachment-changes well">
        {changesBetween(bare, sheet).map((name) => (
          <span key={name}>
            {FIGURES[name].name} <FigureChange name={name} value={sheet[name]} before={bare[name]} />
          </span>
        ))}
      </span>
    </button>
  );
}

export function Attachments({ outfitting, item, onClose }: AboutItem) {
  const { content, camp } = outfitting;
  const { attempt, refusal } = useDeeds(outfitting);
  const fitted = attachmentOf(content, item);
  const bare = sheetWith(outfitting, { ...item, attachment: null });
  const toggle = (attachment: Attachment) =>
    attachment === fitted
      ? attempt(attach(content, camp, item.id, undefined), campSounds.unequip)
      : attempt(attach(content, camp, item.id, attachment), campSounds.attach);
  const footer = (
    <Button tone="action" onPress={onClose}>
      Done
    </Button>
  );
  return (
    <Dialog title="Attachments" wide footer={footer} onClose={onClose}>
      {refusal}
      <p class="quiet">
        Your {content.items.get(item.type).name} takes one at a time, for free. Press one to fit it, and again
        to take it off.
      </p>
      <div class="attachments" data-scrolls>
        {attachmentsFor(content, item).map((attachment) => (
          <Card
            key={attachment.id}
            {...{ outfitting, item, attachment, bare }}
            isFitted={attachment === fitted}
            onPress={() => toggle(attachment)}
          />
        ))}
      </div>
    </Dialog>
  );
}
