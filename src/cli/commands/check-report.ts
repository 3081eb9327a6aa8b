/** What a good file holds. */
export interface Report {
  kind: 'map' | 'pack';
  game: string;
  headline: string;
  /** The lines under the headline. */
  details: string[];
  /** The same facts, for `--json`. */
  facts: Record<string, unknown>;
  warnings: string[];
}
