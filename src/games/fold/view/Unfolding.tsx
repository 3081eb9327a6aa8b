import { Button } from '../../../ui/Button.tsx';
import { Epilogue } from '../../../ui/Epilogue.tsx';
import { SCENES } from './art.ts';
import './Unfolding.css';

const STORY = [
  'The Unfolder lies flat at last: one plain sheet, with a crown drawn on it.',
  'Crease by crease, five worlds open out. Each keeps a little of the others’ ink.',
  'Quill folds the sheet into a hat, and walks on.',
];

/** The ending, told before the end screen covers its picture. */
export function Unfolding({ onDone }: { onDone(): void }) {
  return (
    <Epilogue title="Unfolded" lines={STORY} backdrop={SCENES.ending} class="unfolding" onEscape={onDone}>
      <Button first tone="action" onPress={onDone}>
        Continue
      </Button>
    </Epilogue>
  );
}
