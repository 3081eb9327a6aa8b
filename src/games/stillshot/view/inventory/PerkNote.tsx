import type { ComponentChildren } from 'preact';
import { Prose } from '../../../../ui/Prose.tsx';
import type { Content, Perk } from '../../rules/content-types.ts';
import { lexiconFor, termsOf, wordsOf } from '../words.ts';
import './PerkNote.css';

export function PerkText({ content, perk }: { content: Content; perk: Perk }) {
  return <Prose words={wordsOf(perk)} lexicon={lexiconFor(content)} />;
}

interface PerkNoteProps {
  content: Content;
  perk: Perk;
  /** Beside its name: how it is earned. */
  children: ComponentChildren;
  unearned?: boolean;
}

/** A named bonus, with what it does and the terms that it uses. */
export function PerkNote({ content, perk, children, unearned }: PerkNoteProps) {
  return (
    <div class="perk-note well" data-unearned={unearned || undefined}>
      <p class="perk-note-name">
        <strong class="inked">{perk.name}</strong> <span>{children}</span>
      </p>
      <p>
        <PerkText content={content} perk={perk} />
      </p>
      {termsOf(content, perk).map((words, at) => (
        <p key={at} class="quiet">
          <Prose words={words} lexicon={lexiconFor(content)} />
        </p>
      ))}
    </div>
  );
}
