import { useMemo } from 'preact/hooks';
import { Button, ButtonRow } from '../../../../../ui/Button.tsx';
import { Dialog } from '../../../../../ui/Dialog.tsx';
import { type Merge, planMergeAll } from '../../../rules/camp/merging.ts';
import type { Camp } from '../../../rules/camp/profile-format.ts';
import { SheetChanges } from '../../gear/SheetTable.tsx';
import { type Outfitting, sheetIn } from '../outfitting.ts';
import { MergeYield } from './MergeYield.tsx';

interface MergeAllProps {
  outfitting: Outfitting;
  onConfirm(camp: Camp, merges: Merge[]): void;
  onCancel(): void;
}

export function MergeAll({ outfitting: { content, camp }, onConfirm, onCancel }: MergeAllProps) {
  const plan = useMemo(() => planMergeAll(content, camp), [content, camp]);
  const answers = (
    <ButtonRow>
      <Button first onPress={onCancel}>
        Cancel
      </Button>
      <Button tone="action" onPress={() => onConfirm(plan.camp, plan.merges)}>
        Merge them
      </Button>
    </ButtonRow>
  );
  return (
    <Dialog title="Merge all?" reading footer={answers} onClose={onCancel}>
      <p class="quiet">
        Results merge again where they can. The highest levels are kept, and nothing equipped or locked is
        used up. It cannot be undone.
      </p>
      <SheetChanges before={sheetIn(content, camp)} after={sheetIn(content, plan.camp)} />
      <MergeYield content={content} merges={plan.merges} />
    </Dialog>
  );
}
