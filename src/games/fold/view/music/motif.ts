/**
 * Five notes, one for each world: a leap of a fifth, a half step that folds back on itself, and the octave.
 * Every theme has it, and the ending opens the half step into a whole one.
 */
export const MOTIF = 'D5 - A5 - Bb5 A5 - - | D6 - - - - - . .';

const OPENING = `
  ${MOTIF} | Bb5 - A5 G5 D5 - G5 - | A5 - - - E5 - . .
  D5 - A5 - Bb5 A5 - - | F5 - - G5 A5 - C6 -`;
const OPENING_CHORDS = 'Dm | Bbmaj7 | Gm | Asus4 | Dm | F';

/** The tune that grows from the motif, first ending away from home and then at it. */
export const TUNE_OUT = `${OPENING} | Bb5 - G5 - F5 - D5 F5 | E5 - - - - - . .`;
export const TUNE_OUT_CHORDS = `${OPENING_CHORDS} | Gm7 | A`;
export const TUNE_HOME = `${OPENING} | Bb5 A5 G5 - E5 - A4 - | D5 - - - - - . .`;
export const TUNE_HOME_CHORDS = `${OPENING_CHORDS} | Gm A | Dm`;
