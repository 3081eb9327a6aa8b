import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from './Button.tsx';

/** Opens the browser's file picker. */
export function FileButton({ onFile, children }: { onFile(file: File): void; children: ComponentChildren }) {
  const picker = useRef<HTMLInputElement>(null);
  const onChosen = ({ currentTarget: field }: { currentTarget: HTMLInputElement }) => {
    const file = field.files?.[0];
    // Cleared, so that choosing the same file again is noticed.
    field.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button icon="upload" onPress={() => picker.current?.click()}>
        {children}
      </Button>
      <input ref={picker} type="file" hidden tabIndex={-1} onChange={onChosen} />
    </>
  );
}
