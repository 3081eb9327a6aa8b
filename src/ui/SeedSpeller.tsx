import { MAX_SEED_LENGTH } from '../engine/core/seed.ts';
import { Button, ButtonRow } from './Button.tsx';
import { Dialog } from './Dialog.tsx';
import './SeedSpeller.css';

const CHARACTERS = [...'abcdefghijklmnopqrstuvwxyz0123456789-_.!'];

interface SeedSpellerProps {
  value: string;
  onChange(value: string): void;
  onClose(): void;
}

/** A keyboard on the screen, for a pad. */
export function SeedSpeller({ value, onChange, onClose }: SeedSpellerProps) {
  const type = (character: string) => onChange((value + character).slice(0, MAX_SEED_LENGTH));
  const buttons = (
    <ButtonRow>
      <Button onPress={() => onChange(value.slice(0, -1))}>Delete</Button>
      <Button onPress={() => type(' ')}>Space</Button>
      <Button tone="action" onPress={onClose}>
        Done
      </Button>
    </ButtonRow>
  );
  return (
    <Dialog title="Seed" class="seed-speller" onClose={onClose} footer={buttons}>
      <output>{value}</output>
      <div class="seed-characters" data-scrolls>
        {CHARACTERS.map((character) => (
          <Button key={character} onPress={() => type(character)}>
            {character}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
