import { attemptOn, type Records } from '../../engine/runs/records.ts';
import { Button } from '../../ui/Button.tsx';
import type { Card } from '../../ui/cabinet.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { dailyRule, RecentDays } from '../../ui/RecentDays.tsx';
import { useToday } from '../../ui/use-today.ts';

interface DailyDialogProps {
  card: Card;
  records: Records;
  /** The day of the unfinished run, if that is a daily one. */
  dayUnderWay: string | undefined;
  onPlay(): void;
  onResume(): void;
  onClose(): void;
}

export function DailyDialog({ card, records, dayUnderWay, onPlay, onResume, onClose }: DailyDialogProps) {
  const day = useToday();
  const isUnderWay = dayUnderWay === day;
  const verb = attemptOn(records, day) ? 'Practise' : 'Play';
  const button = (
    <Button first tone="action" onPress={isUnderWay ? onResume : onPlay}>
      {isUnderWay ? 'Resume' : verb}
    </Button>
  );
  return (
    <Dialog title="Daily run" onClose={onClose} footer={button}>
      <p>{dailyRule(records, day)}</p>
      <p class="quiet">Seed {day}, until midnight UTC. It is played without packs.</p>
      <h3 class="caption inked">This week: {card.depthName} and score</h3>
      <RecentDays records={records} day={day} />
    </Dialog>
  );
}
