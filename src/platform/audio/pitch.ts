export const SEMITONES_PER_OCTAVE = 12;

const CONCERT_A = { pitch: 69, hz: 440 };
const LETTERS = 'C D EF G A B';
const NOTE_NAME = /^([A-G][#b]?)([0-8])$/;

/** How far above C a name such as `F#` or `Bb` lies. */
export function semitonesAboveC(name: string): number {
  const natural = LETTERS.indexOf(name.charAt(0));
  if (name.endsWith('#')) return natural + 1;
  return name.endsWith('b') ? natural - 1 : natural;
}

/** Pitches are MIDI note numbers: `C4`, middle C, is 60. */
export function parsePitch(note: string): number {
  const [, name, octave] = NOTE_NAME.exec(note) ?? [];
  if (!name) throw new Error('expected a note such as C4, F#3 or Bb5');
  return (Number(octave) + 1) * SEMITONES_PER_OCTAVE + semitonesAboveC(name);
}

export function hzOf(pitch: number): number {
  return CONCERT_A.hz * 2 ** ((pitch - CONCERT_A.pitch) / SEMITONES_PER_OCTAVE);
}
