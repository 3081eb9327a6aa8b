import { useState } from 'preact/hooks';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Confirm, Dialog } from '../../../../ui/Dialog.tsx';
import { Figures } from '../../../../ui/Meters.tsx';
import { counted } from '../../../../ui/wording.ts';
import type { State } from '../../rules/state.ts';
import { CourseBanner } from './CourseBanner.tsx';
import { kindOf, stageOf } from './course-words.ts';
import { Loot } from './Loot.tsx';
import type { PageProps } from './page-props.ts';
import { Trail } from './Trail.tsx';

export type Question = 'resume' | 'abandon';

function figuresOf({ encounter, level, money }: State) {
  return [
    { label: 'Health', value: Math.ceil(heroOf(encounter.arena).health) },
    { label: 'Level', value: level },
    { label: 'Coins', value: money },
  ];
}

/** The resume prompt, the question before abandoning, and then what the abandoned run left. */
export function UnfinishedRun(props: PageProps & { opensWith: Question; onClose(): void }) {
  const { profile, unfinished, opensWith, onResume, onAbandon, onClose } = props;
  const [question, setQuestion] = useState(opensWith);
  const [abandoned, setAbandoned] = useState<PageProps['unfinished']>();
  if (abandoned) {
    const done = (
      <ButtonRow>
        <Button first tone="action" onPress={onClose}>
          Done
        </Button>
      </ButtonRow>
    );
    return (
      <Dialog key="kept" title="Loot kept" reading onClose={onClose} footer={done}>
        <p>
          You left {abandoned.state.course.name} with {counted(abandoned.state.cleared, 'room')} cleared.
        </p>
        <Loot content={abandoned.content} state={abandoned.state} profile={profile} />
      </Dialog>
    );
  }
  if (!unfinished) return null;
  const { state, content } = unfinished;
  if (question === 'abandon') {
    const abandon = () => {
      setAbandoned(unfinished);
      onAbandon();
    };
    const cancel = opensWith === 'resume' ? () => setQuestion('resume') : onClose;
    return (
      <Confirm title="Abandon run?" verb="Abandon" onConfirm={abandon} onCancel={cancel}>
        <p>
          It ends here, and cannot be resumed. The loot of its cleared rooms is kept:{' '}
          {counted(state.money, 'coin')} and {counted(state.finds.length, 'item')}.
        </p>
        {state.day && <p>It counts as the recorded attempt at that day's run.</p>}
      </Confirm>
    );
  }
  const answers = (
    <>
      <Button first tone="action" size="large" onPress={onResume}>
        Resume
      </Button>
      <ButtonRow>
        <Button onPress={onClose}>Later</Button>
        <Button tone="danger" onPress={() => setQuestion('abandon')}>
          Abandon
        </Button>
      </ButtonRow>
    </>
  );
  return (
    <Dialog
      key="resume"
      title="Unfinished run"
      class="resume-prompt"
      reading
      onClose={onClose}
      footer={answers}
    >
      <CourseBanner
        content={content}
        course={state.course}
        outfit={state.outfit}
        kind={kindOf(content, state.course)}
      >
        {stageOf(state)}
      </CourseBanner>
      <Trail course={state.course} room={state.room} />
      <Figures figures={figuresOf(state)} />
    </Dialog>
  );
}
