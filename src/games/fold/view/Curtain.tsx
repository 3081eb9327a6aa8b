import { Picture } from '../../../ui/Icon.tsx';
import type { State } from '../rules/state.ts';
import { art } from './art.ts';
import { CURTAIN_MS, type Director } from './director.ts';
import { wayColours } from './palette.ts';
import './Curtain.css';

const FLAPS = ['top', 'right', 'bottom', 'left'];

/** Four flaps of paper fold in over one scene, and out from the next, whose sign is on them. */
export function Curtain({ director, state }: { director: Director; state: State }) {
  const { way } = state.scene;
  const style = { '--curtain-ms': `${CURTAIN_MS}ms`, '--way': wayColours[way] };
  if (director.curtain.value === 'open') return null;
  return (
    <div class="fold-curtain" data-state={director.curtain.value} style={style}>
      {FLAPS.map((side) => (
        <div key={side} class="fold-curtain-flap" data-side={side} />
      ))}
      <Picture src={art.get(way === 'board' ? 'quill' : `portal-${way}`)} />
    </div>
  );
}
