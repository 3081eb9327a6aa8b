import { Button } from '../../../ui/Button.tsx';
import { Epilogue } from '../../../ui/Epilogue.tsx';
import type { Content } from '../rules/content-types.ts';
import { SCENES } from './pictures.ts';
import type { Profile } from './profile-format.ts';
import { endingOf } from './story.ts';
import './Dawn.css';

/** The ending, told before the end screen covers its picture. */
export function Dawn({ content, profile, onDone }: { content: Content; profile: Profile; onDone(): void }) {
  const { name = 'Victory', lines = [] } = endingOf(content, profile) ?? {};
  return (
    <Epilogue title={name} lines={lines} backdrop={SCENES.ending} class="dawn" onEscape={onDone}>
      <Button first tone="action" onPress={onDone}>
        Continue
      </Button>
    </Epilogue>
  );
}
