import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import { replayOf } from '../../engine/runs/replay.ts';
import { audio } from '../../platform/audio/audio.ts';
import { input } from '../../platform/input/input.ts';
import { notices } from '../../platform/notices.ts';
import { everyFrame } from '../../platform/play/fixed-step.ts';
import { saveReplay } from '../../ui/SaveReplayButton.tsx';
import { offerReplayOnFault } from '../fault.ts';
import { EndScreen } from './EndScreen.tsx';
import { PauseMenu } from './PauseMenu.tsx';
import type { PlayingProps } from './playing-props.ts';

/** A run on screen: the game's own view, under the pause menu or the end screen. */
export function Playing<T extends GameTypes, Profile>(props: PlayingProps<T, Profile>) {
  const { front, session } = props;
  const { desk } = front;
  const { profile } = desk.ledger;
  const [finished, setFinished] = useState(session.run.status.kind === 'ended');
  const menuOpen = useRef(false);
  const hasNotice = notices.value.length > 0;
  const paused = session.paused.value;
  const ended = session.run.status.kind === 'ended';

  useLayoutEffect(() => {
    const stops = [
      everyFrame((elapsedMs) => session.advance(elapsedMs)),
      input.onInterrupt(() => session.pause()),
      offerReplayOnFault(() => saveReplay(replayOf(session.run))),
    ];
    return () => {
      for (const stop of stops) stop();
      session.pause();
      desk.ledger.keepGoals(session.run);
    };
  }, [session]);
  useLayoutEffect(() => {
    if (hasNotice) session.pause();
  }, [hasNotice, session]);
  useEffect(() => {
    if (paused) desk.ledger.keepGoals(session.run);
  }, [paused]);
  useEffect(() => {
    audio.duck(paused || finished);
    return () => audio.duck(false);
  }, [paused, finished]);

  // There is nothing left to pause in a run that has ended, so pausing skips to its end screen.
  const showEnd = finished || (ended && paused);
  // The dialog opened last is on top, so a menu that is not open yet waits for a notice to be dismissed.
  const isHeld = desk.cabinet.holdsEndScreen?.(session.run.state, profile) === true;
  menuOpen.current = (showEnd || paused) && !isHeld && (menuOpen.current || !hasNotice);
  return (
    <>
      <desk.cabinet.Play
        session={session}
        profile={profile}
        onProfile={(update) => desk.updateProfileFrom(session.run, update)}
        onFinished={() => setFinished(true)}
      />
      {menuOpen.current && (showEnd ? <EndScreen {...props} /> : <PauseMenu {...props} />)}
    </>
  );
}
