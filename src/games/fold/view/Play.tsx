import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { Dialect } from '../../../ui/Prose.tsx';
import { TurnPhone } from '../../../ui/TurnPhone.tsx';
import type { Fold } from '../rules/state.ts';
import { BoardAct } from './board/BoardAct.tsx';
import { Curtain } from './Curtain.tsx';
import { OfferScreen } from './choices/OfferScreen.tsx';
import { type Act, Director } from './director.ts';
import { FightAct } from './fight/FightAct.tsx';
import { GunEditor } from './GunEditor.tsx';
import { ShaftAct } from './shaft/ShaftAct.tsx';
import { Unfolding } from './Unfolding.tsx';
import { inOwnWords } from './words.ts';

function Stage({ act, onFinished }: { act: Act; onFinished(): void }) {
  const { scene } = act;
  if (scene.way === 'board') return <BoardAct {...{ act, onFinished }} />;
  if (scene.way === 'shaft') return <ShaftAct {...{ act, onFinished }} climb={scene.climb} />;
  return <FightAct {...{ act, onFinished }} fight={scene} />;
}

export function Play({ session, onFinished }: PlayProps<Fold>) {
  const director = useMemo(() => new Director(session), [session]);
  const [isTelling, setTelling] = useState(false);
  const finish = () =>
    session.run.state.outcome === 'won' && !session.isWatched ? setTelling(true) : onFinished();
  const act = director.act.value;
  const offer = session.paused.value || director.isEditing.value ? null : director.offer.value;
  useLayoutEffect(() => {
    session.presenter = director;
    return () => {
      if (session.presenter === director) session.presenter = undefined;
    };
  }, [director]);

  return (
    <Dialect value={inOwnWords}>
      {act && <Stage key={act.key} act={act} onFinished={finish} />}
      {offer && <OfferScreen session={session} offer={offer} />}
      {director.isEditing.value && <GunEditor session={session} director={director} />}
      {isTelling && !session.paused.value && <Unfolding onDone={onFinished} />}
      <Curtain director={director} state={session.run.state} />
      {!director.isEditing.value && <TurnPhone onUpright={() => session.pause()} />}
    </Dialect>
  );
}
