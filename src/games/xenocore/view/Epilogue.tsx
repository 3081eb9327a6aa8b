import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import type { Content } from '../rules/content-types.ts';
import { SCENES } from './pictures.ts';
import type { Profile } from './profile-format.ts';
import { endingOf } from './story.ts';
import './Epilogue.css';

/** The ending, told over the whole of its picture before the end screen covers that. */
export function Epilogue({
  content,
  profile,
  onDone,
}: {
  content: Content;
  profile: Profile;
  onDone(): void;
}) {
  const passage = endingOf(content, profile);
  const onward = (
    <Button first tone="action" onPress={onDone}>
      Continue
    </Button>
  );
  return (
    <Dialog
      title={passage?.name ?? 'Victory'}
      class="epilogue"
      choice
      reading
      backdrop={SCENES.ending}
      footer={onward}
      onEscape={onDone}
    >
      {passage?.lines.map((line, index) => (
        <p key={index} style={{ '--line-number': index }}>
          {line}
        </p>
      ))}
    </Dialog>
  );
}
