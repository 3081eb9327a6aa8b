import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { ControlList, type TouchGuide } from '../../../../ui/Keys.tsx';
import { scheme } from '../scheme.ts';
import type { RangeTool } from './RangeHud.tsx';

/** The range has nothing to use, and no map. */
const { use: _use, map: _map, ...actions } = scheme.actions;
const TOUCH: TouchGuide = [
  ['Drag in left half', 'Drive'],
  ['Drag in right half', 'Fire'],
  ['Tap the wrench', 'Edit'],
];

interface RangePauseProps {
  tools: readonly RangeTool[];
  onResume(): void;
  onSettings(): void;
}

export function RangePause({ tools, onResume, onSettings }: RangePauseProps) {
  const buttons = (
    <>
      <ButtonRow>
        <Button first tone="action" onPress={onResume}>
          Resume
        </Button>
        <Button icon="cog" label="Settings" onPress={onSettings} />
      </ButtonRow>
      <ButtonRow>
        {tools.map(({ label, onPress }) => (
          <Button key={label} onPress={onPress}>
            {label}
          </Button>
        ))}
      </ButtonRow>
    </>
  );
  return (
    <Dialog title="Paused" wide reading onClose={onResume} footer={buttons}>
      <h3 class="caption inked">Controls</h3>
      <ControlList scheme={{ ...scheme, actions }} touch={TOUCH} />
    </Dialog>
  );
}
