import { input } from '../../../../platform/input/input.ts';
import { Icon } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { menuScheme } from '../../../../ui/menu-scheme.ts';
import { Said } from '../../../../ui/Prose.tsx';
import type { Specification } from '../../rules/trial.ts';
import { scheme } from '../scheme.ts';
import type { Hands } from './Handle.tsx';
import './Advice.css';

function Hint({ hands: { bench, dragging } }: { hands: Hands }) {
  const device = input.lastUsed.value;
  const [picked, { held }] = [bench.picked.value, bench];
  const fit = <KeyHint scheme={scheme} action="fit" />;
  if (dragging.isCarrying.value) return <>Drop it on a slot, or between two parts.</>;
  if (picked && !held) return <>Now choose a part for that slot.</>;
  if (held && device === 'touch') {
    return (
      <>
        Tap a slot for {held.name}
        {picked?.kind === 'stock' && ', or tap it again to add it'}.
      </>
    );
  }
  if (held)
    return (
      <>
        Choose a slot for {held.name}. {fit} squeezes it in.
      </>
    );
  if (device === 'touch') return <>Drag a part into the gun, or tap it and then a slot.</>;
  const pick = <KeyHint scheme={menuScheme} action="confirm" />;
  return device === 'pad' ? (
    <>
      {pick} picks a part. {fit} fits or removes it at once.
    </>
  ) : (
    <>Drag a part, or pick it and then a slot. {fit} or a right click fits or removes it.</>
  );
}

/** What to do next, or why something was refused. */
export function Advice({ hands }: { hands: Hands }) {
  const refusal = hands.bench.refusal.value;
  return (
    <div class="editor-advice" role="status" data-refused={refusal && ''}>
      {refusal ? (
        <p key={refusal} class="editor-refusal">
          {refusal.reason}
        </p>
      ) : (
        <p>
          <Hint hands={hands} />
        </p>
      )}
    </div>
  );
}

export function TooDear({ specification: { isTooDear, maxMana } }: { specification: Specification }) {
  if (!isTooDear) return null;
  return (
    <p class="editor-warning" role="alert">
      <Icon name="warning" />
      <span>
        Dearer than all {maxMana} <Said>mana</Said>: it fires only from a full bar, and explodes every time.
      </span>
    </p>
  );
}
