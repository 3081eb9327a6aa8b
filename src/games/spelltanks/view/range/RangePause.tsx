import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { ControlList } from '../../../../ui/Keys.tsx';
import { spelltanksCard } from '../card.ts';
import type { RangeTool } from './RangeHud.tsx';

interface RangePauseProps {
  tools: readonly RangeTool[];
  onResume(): void;
  onSettings(): void;
}

export function RangePause({ tools, onResume, onSettings }: RangePauseProps) {
  const buttons = (
    <ButtonRow>
      <Button first tone="action" onPress={onResume}>
        Resume
      </Button>
      {tools.map(({ label, onPress }) => (
        <Button key={label} onPress={onPress}>
          {label}
        </Button>
      ))}
      <Button icon="cog" label="Settings" onPress={onSettings} />
    </ButtonRow>
  );
  return (
    <Dialog title="Paused" wide reading onClose={onResume} footer={buttons}>
      <h3 class="caption inked">Controls</h3>
      <ControlList scheme={spelltanksCard.scheme} touch={spelltanksCard.touch} />
    </Dialog>
  );
}
