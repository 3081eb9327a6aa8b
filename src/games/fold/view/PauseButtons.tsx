import { useState } from 'preact/hooks';
import { Button } from '../../../ui/Button.tsx';
import type { PauseButtonsProps } from '../../../ui/cabinet.ts';
import { Confirm } from '../../../ui/Dialog.tsx';
import type { Fold } from '../rules/state.ts';
import { RETREAT_SHARE } from '../rules/tuning.ts';
import { GunButton } from './GunEditor.tsx';

export function PauseButtons({ session, onResume }: PauseButtonsProps<Fold, undefined>) {
  const [isAsking, setAsking] = useState(false);
  const { scene, trial, lullTicks } = session.run.state;
  const retreat = () => {
    onResume();
    session.send({ type: 'retreat' });
  };
  return (
    <>
      <GunButton session={session} onOpen={onResume} />
      {scene.way === 'shaft' && lullTicks === null && (
        <Button onPress={() => setAsking(true)}>Give up climb</Button>
      )}
      {isAsking && (
        <Confirm
          title="Give up this climb?"
          verb="Give it up"
          onConfirm={retreat}
          onCancel={() => setAsking(false)}
        >
          <p>
            {trial?.kind === 'boss'
              ? `The boss goes on to its next form, and takes ${RETREAT_SHARE * 100}% of your health.`
              : 'The portal closes, and gives nothing. You keep the coins that you have found.'}
          </p>
        </Confirm>
      )}
    </>
  );
}
