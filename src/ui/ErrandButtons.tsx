import { attemptOn, type Records } from '../engine/runs/records.ts';
import { Button, ButtonRow } from './Button.tsx';
import type { Errand } from './cabinet.ts';
import { useToday } from './use-today.ts';

/** A menu's way to the dialogs that the app gives every game. */
export function ErrandButtons({ records, onErrand }: { records: Records; onErrand(errand: Errand): void }) {
  const isPlayed = attemptOn(records, useToday()) !== undefined;
  return (
    <ButtonRow>
      <Button icon={isPlayed ? 'check' : undefined} onPress={() => onErrand('daily')}>
        Daily
      </Button>
      <Button onPress={() => onErrand('history')}>History</Button>
      <Button onPress={() => onErrand('packs')}>Packs</Button>
    </ButtonRow>
  );
}
