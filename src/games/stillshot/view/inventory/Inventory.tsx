import { Button } from '../../../../ui/Button.tsx';
import { outfitOf } from '../../rules/camp/camp.ts';
import type { Camp } from '../../rules/camp/profile-format.ts';
import type { Content } from '../../rules/content-types.ts';
import { HeroFigure } from '../gear/HeroFigure.tsx';

interface InventoryProps {
  content: Content;
  camp: Camp;
  onCamp(camp: Camp): void;
  onHeroes(): void;
}

export function Inventory({ content, camp, onHeroes }: InventoryProps) {
  return (
    <div style={{ '--figure': '12rem' }}>
      <HeroFigure content={content} outfit={outfitOf(content, camp)} />
      <Button onPress={onHeroes}>Characters</Button>
    </div>
  );
}
