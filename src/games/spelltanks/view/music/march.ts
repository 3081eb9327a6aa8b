/**
 * The band's call, in two bars: a bugle climbs the only chord it knows, and steps off the top onto the raised
 * fourth, which is the spell.
 */
export const CALL = 'G4 - - G4 C5 - E5 - | F#5 - A5 F#5 D5 - - .';
export const CALL_CHORDS = 'C | D';

const OPENING = `${CALL} | F5 - - E5 D5 - A4 - | B4 C5 D5 - G4 - . . | ${CALL}`;
const OPENING_CHORDS = `${CALL_CHORDS} | Dm7 | G | ${CALL_CHORDS}`;

/** The march that grows from the call, first ending away from home and then at it. */
export const MARCH_OUT = `${OPENING} | G5 - D5 B4 A4 - F#5 - | G5 - - - . . . .`;
export const MARCH_OUT_CHORDS = `${OPENING_CHORDS} | G D7 | G`;
export const MARCH_HOME = `${OPENING} | F5 - A5 F5 D5 - B4 - | C5 - - - . . . .`;
export const MARCH_HOME_CHORDS = `${OPENING_CHORDS} | F G7 | C`;

/** The drummer's four bars, which end in a roll. */
export const CADENCE = `
  x . . x? x . x? . x . . x? x . x? x? | x . . x? x . x? . x? x? x . x . . .
  x . . x? x . x? . x . . x? x . x? x? | x . x? x? x . x? x? x? x? x? x? x x x! .`;
