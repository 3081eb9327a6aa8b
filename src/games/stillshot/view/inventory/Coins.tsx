import { Picture } from '../../../../ui/Icon.tsx';
import { art } from '../art.ts';
import './Coins.css';

export function Coins({ count }: { count: number }) {
  return (
    <span class="gear-coins inked">
      <Picture src={art.get('coin')} />
      {count.toLocaleString('en')}
      <span class="spoken-only"> coins</span>
    </span>
  );
}
