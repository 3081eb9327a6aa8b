import type { Progress } from '../../engine/core/game.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import type { Card } from '../../ui/cabinet.ts';
import { Dialog } from '../../ui/Dialog.tsx';

interface UnfinishedPromptProps {
  card: Card;
  progress: Progress;
  isDaily: boolean;
  /** What would be started, such as "the daily run". */
  wanted: string;
  onResume(): void;
  onStart(): void;
  onClose(): void;
}

export function UnfinishedPrompt({
  card,
  progress,
  isDaily,
  wanted,
  onResume,
  onStart,
  onClose,
}: UnfinishedPromptProps) {
  return (
    <Dialog title="You have an unfinished run" onClose={onClose}>
      <p>
        It is in {card.depthName.toLowerCase()} {progress.depth}, with a score of {progress.score}. Starting{' '}
        {wanted} ends it.
      </p>
      {isDaily && <p>It is your daily run. The score that it has now will be the one recorded.</p>}
      <ButtonRow>
        <Button first tone="action" onPress={onResume}>
          Resume
        </Button>
        <Button tone="danger" onPress={onStart}>
          Start new run
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
