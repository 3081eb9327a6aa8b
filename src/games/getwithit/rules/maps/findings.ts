// What is wrong with a map, gathered so that one try shows all of it.

import { type LocatedJson, MAX_PROBLEMS_SHOWN } from '../../../../engine/content/pack.ts';
import { BadInput } from '../../../../engine/core/bad-input.ts';
import { labelOf, type MapObject } from './objects.ts';

/** The map as a whole, its own properties, or one object. */
export type Subject = 'file' | 'properties' | MapObject;

interface Finding {
  subject: Subject;
  text: string;
}

export class Findings {
  private readonly json: LocatedJson;
  private readonly problems: Finding[] = [];
  private readonly doubts: Finding[] = [];

  constructor(json: LocatedJson) {
    this.json = json;
  }

  refuse(subject: Subject, text: string): void {
    // Each corner of one rock may have the same problem.
    const last = this.problems.at(-1);
    if (last?.subject !== subject || last.text !== text) this.problems.push({ subject, text });
  }

  warn(subject: Subject, text: string): void {
    this.doubts.push({ subject, text });
  }

  /** Runs a reader, and notes what it warns of or throws. */
  reading<Value>(subject: Subject, read: (warn: (text: string) => void) => Value): Value | undefined {
    try {
      return read((text) => this.warn(subject, text));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.refuse(subject, error.message);
      return undefined;
    }
  }

  get isRefused(): boolean {
    return this.problems.length > 0;
  }

  warnings(): string[] {
    return this.worded(this.doubts, 'warnings');
  }

  /** The warnings come too, since a misspelt class is the usual reason for a missing one. */
  refusal(): BadInput {
    const warnings = this.warnings().map((warning) => `warning: ${warning}`);
    return new BadInput([...this.worded(this.problems, 'problems'), ...warnings].join('\n'));
  }

  private placeOf(subject: Subject): string {
    const { name, lineOf } = this.json;
    if (subject === 'file') return name;
    if (subject === 'properties') return `${name}, line ${lineOf(['properties'])}, the map`;
    return `${name}, line ${lineOf(subject.path)}, ${labelOf(subject)}`;
  }

  private worded(findings: readonly Finding[], noun: string): string[] {
    const shown = findings.slice(0, MAX_PROBLEMS_SHOWN);
    const lines = shown.map(({ subject, text }) => `${this.placeOf(subject)}: ${text}`);
    if (findings.length > shown.length) lines.push(`${this.json.name}: ${findings.length} ${noun} in all`);
    return lines;
  }
}
