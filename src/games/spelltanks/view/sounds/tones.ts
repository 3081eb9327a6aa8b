/** The band's voices, for sounds that play a tune. */
export const bugle = { wave: 'saw', lowpassHz: 2300, attackSeconds: 0.015, body: 0.75 } as const;
export const twinkle = { wave: 'sine', volume: 0.16, seconds: 0.25 } as const;
