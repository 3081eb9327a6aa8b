import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import type { Reel } from '../../engine/runs/reel.ts';
import { input } from '../../platform/input/input.ts';
import { everyFrame } from '../../platform/play/fixed-step.ts';
import { Projector } from '../../platform/play/projector.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { saveReplay } from '../../ui/SaveReplayButton.tsx';
import { Watching } from '../../ui/watching.ts';
import type { Front } from '../host/front.ts';
import { RunSummary } from '../host/RunSummary.tsx';
import { Caption } from './Caption.tsx';
import { Controls } from './Controls.tsx';
import type { ViewerProps } from './viewer-props.ts';
import './Viewer.css';

/** Of the smallest phone that a wide game is played on, in pixels. */
const SIDEWAYS_WIDTH = 640;

function ignore(): void {}

/** The game's own view, which fills the page, shrunk to the room that the controls leave. */
function Picture<T extends GameTypes, Profile>({ front, projector }: ViewerProps<T, Profile>) {
  const room = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: innerWidth, height: innerHeight });
  const { cabinet, ledger } = front.desk;
  const session = projector.session.value;
  const fit = {
    '--scale': height / innerHeight,
    '--sideways-width': `${SIDEWAYS_WIDTH}px`,
    '--sideways-scale': width / SIDEWAYS_WIDTH,
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (room.current) observer.observe(room.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={room} class="viewer-room">
      <div class="viewer-picture" style={fit} inert>
        <Watching.Provider value={true}>
          <cabinet.Play
            key={session}
            session={session}
            profile={ledger.profile}
            onProfile={ignore}
            onFinished={ignore}
          />
        </Watching.Provider>
      </div>
      <Caption front={front} projector={projector} />
    </div>
  );
}

function Details<T extends GameTypes, Profile>({
  front,
  projector,
  onClose,
}: ViewerProps<T, Profile> & { onClose(): void }) {
  const reading = projector.reading.value;
  const save = (
    <Button first onPress={() => saveReplay(projector.reel.replay)}>
      Save replay
    </Button>
  );
  return (
    <Dialog title="At this moment" wide reading onClose={onClose} footer={save}>
      <RunSummary cabinet={front.desk.cabinet} run={projector.session.value.run} />
      <p class="quiet">
        {reading.kind === 'reading' && 'The replay is still being checked.'}
        {reading.kind === 'verified' && 'Verified: these inputs give this result.'}
        {reading.kind === 'faulty' && `This replay fails its check: ${reading.problem}.`}
      </p>
    </Dialog>
  );
}

export function Viewer<T extends GameTypes, Profile>({
  front,
  reel,
}: {
  front: Front<T, Profile>;
  reel: Reel<T>;
}) {
  const projector = useMemo(() => new Projector(reel, front.card.isTurnBased === true), [reel]);
  const [showsDetails, setShowsDetails] = useState(false);
  const openDetails = () => {
    projector.hold();
    setShowsDetails(true);
  };

  useLayoutEffect(() => {
    const stops = [
      everyFrame((elapsedMs) => projector.advance(elapsedMs)),
      input.onInterrupt(() => projector.hold()),
    ];
    return () => {
      for (const stop of stops) stop();
      projector.dispose();
    };
  }, [projector]);
  return (
    <main class="viewer">
      <h1 class="spoken-only">A replay of {front.card.title}</h1>
      <Picture front={front} projector={projector} />
      <Controls front={front} projector={projector} onDetails={openDetails} />
      {showsDetails && <Details front={front} projector={projector} onClose={() => setShowsDetails(false)} />}
    </main>
  );
}
