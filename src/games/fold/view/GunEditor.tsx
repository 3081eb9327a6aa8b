import { useMemo } from 'preact/hooks';
import type { Session } from '../../../platform/play/session.ts';
import { Button } from '../../../ui/Button.tsx';
import type { Fitting } from '../../spelltanks/rules/public.ts';
import { Editor } from '../../spelltanks/view/public.ts';
import { kitOf } from '../rules/build.ts';
import type { Content } from '../rules/content-types.ts';
import type { Fold, State } from '../rules/state.ts';
import { Director } from './director.ts';

/** The editor tries a gun on a tank. It is given all that changes a shot, and no rule, so that only the gun is tried. */
function fittingsOf(content: Content, state: State): Fitting[] {
  return kitOf(content, state).held.map(({ type, rank }) => ({
    ...type,
    rank,
    sprite: '',
    traits: { ...type.traits, rules: new Map() },
  }));
}

/** Each change is a command, and so is saved at once. */
export function GunEditor({ session, director }: { session: Session<Fold>; director: Director }) {
  const { state, loaded } = session.run;
  const fittings = useMemo(() => fittingsOf(loaded.content, state), []);
  const close = () => {
    director.isEditing.value = false;
  };
  return (
    <Editor
      content={loaded.content.spelltanks}
      row={state.build.row}
      stock={state.build.parts}
      fittings={fittings}
      firing="paced"
      onChange={(row) => session.send({ type: 'edit', row: row.map((part) => part?.id ?? null) })}
      onClose={close}
      onPause={() => {
        close();
        session.pause();
      }}
    />
  );
}

/** `session` is the whole run's. */
export function GunButton({ session, onOpen }: { session: Session<Fold>; onOpen?(): void }) {
  const open = () => {
    if (session.presenter instanceof Director) session.presenter.isEditing.value = true;
    onOpen?.();
  };
  return (
    <Button icon="wrench" onPress={open}>
      Gun
    </Button>
  );
}
