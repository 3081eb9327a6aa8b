import { useCallback, useMemo } from 'preact/hooks';
import type { PlayProps } from '../../../ui/cabinet.ts';
import { foesOn, isUntouched } from '../rules/board.ts';
import type { Encounter } from '../rules/encounter.ts';
import type { Crawler } from '../rules/run.ts';
import { encounterOf } from '../rules/run.ts';
import { ROOMS_PER_SCENERY } from '../rules/tuning.ts';
import { sceneryOf } from './art.ts';
import { BoardScreen } from './BoardScreen.tsx';
import { HeroPanel } from './hud/HeroPanel.tsx';
import type { Sitting } from './play-view.ts';
import { PlayView } from './play-view.ts';
import { crawlerAtlas } from './scene/atlas.ts';

function situation({ content, board }: Encounter): string {
  const foes = foesOn(board).length;
  if (isUntouched(board) && board.room % ROOMS_PER_SCENERY === 1) return sceneryOf(content, board.room).name;
  if (foes === 0) return 'The door is open';
  return foes === 1 ? '1 foe guards the door' : `${foes} foes guard the door`;
}

function sittingOf({ session, onFinished }: PlayProps<Crawler>): Sitting {
  const { loaded, state, premise } = session.run;
  return {
    session,
    onFinished,
    encounter: () => encounterOf(loaded.content, state),
    atlas: crawlerAtlas,
    nameOf: ({ board }) => `Room ${board.room}`,
    practice: premise.setup.practice,
  };
}

export function Play(props: PlayProps<Crawler>) {
  const { session } = props;
  const view = useMemo(() => new PlayView(sittingOf(props)), [session]);
  const onPause = useCallback(() => session.pause(), [session]);
  return (
    <BoardScreen
      {...{ view, onPause }}
      isPaused={session.paused.value}
      situation={situation(view.shown.value)}
    >
      <HeroPanel {...{ view, onPause }} />
    </BoardScreen>
  );
}
