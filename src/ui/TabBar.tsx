import type { ComponentChildren } from 'preact';
import { Picture } from './Icon.tsx';
import './TabBar.css';

export interface Tab {
  name: string;
  icon: string | undefined;
  /** Something waits there: a short mark, and what it means. */
  badge?: { mark: string; meaning: string } | undefined;
}

interface TabBarProps {
  tabs: readonly Tab[];
  current: number;
  onTurn(tab: number): void;
  /** Shown at each end, where there is room. */
  hints: [before: ComponentChildren, after: ComponentChildren];
}

export function TabBar({ tabs, current, onTurn, hints: [before, after] }: TabBarProps) {
  return (
    <div class="tab-bar">
      <span class="tab-hint">{before}</span>
      <div role="tablist" style={{ '--current': current, '--count': tabs.length }}>
        {tabs.map(({ name, icon, badge }, index) => (
          <button
            key={name}
            type="button"
            role="tab"
            aria-selected={index === current}
            aria-label={badge ? `${name}, ${badge.meaning}` : name}
            title={badge?.meaning}
            onClick={() => onTurn(index)}
          >
            <Picture src={icon} />
            <span class="inked">{name}</span>
            {badge && <span key={badge.mark} class="tab-badge inked" data-mark={badge.mark} />}
          </button>
        ))}
      </div>
      <span class="tab-hint">{after}</span>
    </div>
  );
}
