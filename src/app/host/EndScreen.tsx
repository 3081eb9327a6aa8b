import { useEffect } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import { replayOf } from '../../engine/runs/replay.ts';
import { audio } from '../../platform/audio/audio.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon, Picture } from '../../ui/Icon.tsx';
import { Figures } from '../../ui/Meters.tsx';
import { SaveReplayButton } from '../../ui/SaveReplayButton.tsx';
import { uiSounds } from '../../ui/sounds.ts';
import { go } from '../router.ts';
import { UpdateButton } from '../UpdateButton.tsx';
import type { PlayingProps } from './playing-props.ts';
import { RunSummary } from './RunSummary.tsx';

export function EndScreen<T extends GameTypes, Profile>({ front, session }: PlayingProps<T, Profile>) {
  const { card } = front;
  const { run } = session;
  const { content } = run.loaded;
  const { cabinet, ledger } = front.desk;
  const isBanked = run.mode !== 'practice';
  const profile = isBanked ? ledger.profile : ledger.profileAfter(run);
  const {
    title,
    cause,
    picture,
    figures,
    backdrop,
    story = [],
  } = cabinet.ending(content, run.state, profile);
  const isBest = ledger.isBest(run);
  const [best] = ledger.records.highScores;
  useEffect(() => audio.play(isBest ? uiSounds.record : uiSounds.open), [isBest]);

  const buttons = (
    <>
      <ButtonRow>
        <Button first tone="action" onPress={() => front.restart({ ...run.premise, seed: '' })}>
          Play again
        </Button>
        <Button onPress={() => front.repeat(run)}>Same seed</Button>
      </ButtonRow>
      <ButtonRow>
        <Button onPress={() => front.watch(replayOf(run))}>Watch</Button>
        <SaveReplayButton run={run} />
        <Button onPress={() => go(card.id)}>Menu</Button>
        <Button onPress={() => go('')}>Shelf</Button>
        <UpdateButton />
      </ButtonRow>
    </>
  );
  return (
    <Dialog title={title} class="end-screen" wide choice reading backdrop={backdrop} footer={buttons}>
      {story.length > 0 && (
        <div class="story well">
          {backdrop && <Picture class="story-scene" src={backdrop} />}
          {story.map((line, index) => (
            <p key={index}>{line}</p>
          ))}
        </div>
      )}
      <div class="run-columns">
        <div class="run-column">
          <p class="ending">
            <Picture src={picture} />
            {cause}
          </p>
          <Figures figures={figures} />
          {best && best.score > 0 && (
            <p class="new-best inked">
              <Icon name="trophy" /> {isBest ? 'New high score!' : `High score ${best.score}`}
            </p>
          )}
          {ledger.goalsFirstMetBy(run).map((goal) => (
            <p key={goal} class="new-best inked">
              <Icon name="star" /> Goal met: {card.goals[goal]}
            </p>
          ))}
          {!isBanked && <p class="quiet">This was practice, so nothing from it is kept or ranked.</p>}
          {cabinet.Report && (
            <cabinet.Report content={content} state={run.state} profile={profile} isBanked={isBanked} />
          )}
        </div>
        <RunSummary cabinet={cabinet} run={run} />
      </div>
    </Dialog>
  );
}
