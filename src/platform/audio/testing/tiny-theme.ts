import { kick } from '../drums.ts';
import type { Synth } from '../music/instrument.ts';
import type { Theme } from '../theme.ts';

const beep: Synth = {
  kind: 'synth',
  oscillators: [{ wave: 'sine', level: 1 }],
  envelope: { attackSeconds: 0.01, decaySeconds: 0.1, sustain: 1, releaseSeconds: 0.1 },
};

/** One section, at a beat a second, four beats a bar and two steps a beat. A note is one oscillator. */
export function tinyTheme(
  chords: string,
  lines: Record<string, string>,
  changes: Partial<Theme> = {},
): Theme {
  return {
    beatsPerMinute: 60,
    beatsPerBar: 4,
    stepsPerBeat: 2,
    reverbSeconds: 0.1,
    parts: {
      lead: { role: 'melody', instrument: beep, volume: 1, floor: 'C4' },
      drum: { role: 'percussion', instrument: kick, volume: 1 },
    },
    sections: { verse: { chords, lines } },
    order: ['verse'],
    ...changes,
  };
}
