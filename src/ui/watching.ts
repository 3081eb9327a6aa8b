import { createContext } from 'preact';

/** True within a replay, where a game's screens are only shown: they take no input, and ask for nothing. */
export const Watching = createContext(false);
