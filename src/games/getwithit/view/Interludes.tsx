// What is asked between tries: after a death, and after a level.

import type { Session } from '../../../platform/play/session.ts';
import { Button, ButtonRow } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Entry } from '../../../ui/Entry.tsx';
import { Figures } from '../../../ui/Meters.tsx';
import { SaveReplayButton } from '../../../ui/SaveReplayButton.tsx';
import { commandsOf } from '../rules/run.ts';
import type { GetWithIt } from '../rules/state.ts';
import { art } from './art.ts';
import { causeOfDeath, figuresOf } from './ending.ts';
import type { PlayView } from './play-view.ts';
import { becomesBest } from './profile.ts';
import { beatsPar, leadOf, parOf, stopwatchOf } from './times.ts';
import './Interludes.css';

interface InterludeProps {
  session: Session<GetWithIt>;
  view: PlayView;
}

export function Death({ session, view }: InterludeProps) {
  const { state, loaded } = session.run;
  const { cause, picture } = causeOfDeath(loaded.content, state);
  const hasCheckpoint = commandsOf(state).includes('toCheckpoint');
  const quit = () => {
    view.answer('quit');
    location.assign('#/');
  };
  const buttons = (
    <>
      <ButtonRow>
        {hasCheckpoint && (
          <Button first tone="action" onPress={() => view.answer('toCheckpoint')}>
            Last checkpoint
          </Button>
        )}
        <Button
          first={!hasCheckpoint}
          tone={hasCheckpoint ? 'plain' : 'action'}
          onPress={() => view.answer('retry')}
        >
          Retry level
        </Button>
      </ButtonRow>
      <ButtonRow>
        <SaveReplayButton run={session.run} />
        <Button onPress={quit}>Quit</Button>
        <Button icon="pause" label="Pause" onPress={() => session.pause()} />
      </ButtonRow>
    </>
  );
  return (
    <Dialog title="You died" class="interlude" choice onEscape={() => session.pause()} footer={buttons}>
      <Entry
        picture={picture}
        title={cause}
        text={`${state.climb.level.name}, after ${stopwatchOf(state.lap.ticks)}`}
      />
      <Figures figures={figuresOf(state)} />
    </Dialog>
  );
}

export function LevelDone({ session, view }: InterludeProps) {
  const { lap, climb } = session.run.state;
  const { level, coinsTaken } = climb;
  const { rival } = view;
  const par = parOf(level);
  const isBest = becomesBest(rival, session.run.state, session.run.loaded.packs.length > 0);
  const lead = rival && rival.ticks !== lap.ticks && `${leadOf(lap.ticks, rival.ticks)} on your best. `;
  const missed = level.coins.length - coinsTaken.length;
  const buttons = (
    <ButtonRow>
      <Button first tone="action" onPress={() => view.answer('onward')}>
        Next level
      </Button>
      <Button onPress={() => view.answer('retry')}>Race it again</Button>
      <Button icon="pause" label="Pause" onPress={() => session.pause()} />
    </ButtonRow>
  );
  return (
    <Dialog
      title={`${level.name}: done!`}
      class="interlude"
      choice
      onEscape={() => session.pause()}
      footer={buttons}
    >
      <Entry
        picture={art.get('stopwatch')}
        title={stopwatchOf(lap.ticks)}
        text={`${lead || ''}${isBest ? 'This is now your ghost.' : ''}`}
      />
      {par && (
        <div data-missed={!beatsPar(lap.ticks, level) || undefined}>
          <Entry
            picture={art.get('medal')}
            title={`Par ${par}`}
            text={beatsPar(lap.ticks, level) ? 'Beaten!' : 'Not this time.'}
          />
        </div>
      )}
      <div data-missed={missed > 0 || undefined}>
        <Entry
          picture={art.get('coin')}
          title={`${coinsTaken.length} of ${level.coins.length} coins`}
          text={missed > 0 ? 'Look off the main path.' : 'Every one!'}
        />
      </div>
    </Dialog>
  );
}
