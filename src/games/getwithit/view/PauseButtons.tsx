import { input } from '../../../platform/input/input.ts';
import { Button } from '../../../ui/Button.tsx';
import type { PauseButtonsProps } from '../../../ui/cabinet.ts';
import { commandsOf } from '../rules/run.ts';
import type { GetWithIt } from '../rules/state.ts';
import type { Profile } from './profile-format.ts';

export function PauseButtons({
  session,
  profile,
  onProfile,
  onResume,
}: PauseButtonsProps<GetWithIt, Profile>) {
  const offered = commandsOf(session.run.state);
  const goBack = (type: 'retry' | 'toCheckpoint') => {
    session.send({ type });
    onResume();
  };
  const flipLock = () => onProfile((before) => ({ ...before, locksPointer: !before.locksPointer }));
  return (
    <>
      {offered.includes('toCheckpoint') && (
        <Button onPress={() => goBack('toCheckpoint')}>Last checkpoint</Button>
      )}
      {offered.includes('retry') && <Button onPress={() => goBack('retry')}>Retry level</Button>}
      {input.lastUsed.value === 'keys' && (
        <Button icon="lock" label="Lock the mouse" pressed={profile.locksPointer} onPress={flipLock} />
      )}
    </>
  );
}
