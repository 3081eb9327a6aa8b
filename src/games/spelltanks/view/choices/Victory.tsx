import { Button, ButtonRow } from '../../../../ui/Button.tsx';
import { Epilogue } from '../../../../ui/Epilogue.tsx';
import { SCENES } from '../portraits.ts';
import type { RunScreenProps } from '../run-screen.ts';
import './Victory.css';

const STORY = [
  'The last furnace coughed, thought better of it, and went out.',
  '“What kind of gun is that?” asked the Forge King. The little tank had been wondering too.',
  'The crown would not go over the hat, so it hung the crown on its barrel, rolled out into the sunrise, and fired every spell it owned straight up.',
  'Then it ran out of mana. Everyone agreed that this was the best firework of all.',
];

export function Victory({ view, onPause }: RunScreenProps) {
  return (
    <Epilogue
      title="The fires go out"
      lines={STORY}
      backdrop={SCENES.ending}
      class="sunrise"
      onEscape={onPause}
    >
      <ButtonRow>
        <Button first tone="action" onPress={() => view.send({ type: 'finish' })}>
          Finish
        </Button>
        <Button onPress={() => view.send({ type: 'goOn' })}>Roll on</Button>
      </ButtonRow>
      <p class="quiet">Rolling on is endless, and ever harder. The win is yours either way.</p>
    </Epilogue>
  );
}
