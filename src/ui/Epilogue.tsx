import type { ComponentChildren } from 'preact';
import { Dialog } from './Dialog.tsx';
import './Epilogue.css';

interface EpilogueProps {
  title: string;
  lines: readonly string[];
  /** The address of its picture. */
  backdrop: string;
  /** The game places it, clear of what matters in the picture. */
  class: string;
  onEscape(): void;
  /** The ways on. */
  children: ComponentChildren;
}

/** An ending, told line by line over the whole of its picture. */
export function Epilogue({ lines, class: name, children, ...rest }: EpilogueProps) {
  return (
    <Dialog {...rest} class={`epilogue ${name}`} choice reading footer={children}>
      {lines.map((line, index) => (
        <p key={index} style={{ '--line-number': index }}>
          {line}
        </p>
      ))}
    </Dialog>
  );
}
