import { signal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { everyFrame } from '../../../../platform/play/fixed-step.ts';
import type { Content, Fitting } from '../../rules/content-types.ts';
import { codeOf } from '../../rules/gun/link.ts';
import type { Row } from '../../rules/gun/parts.ts';
import type { Firing } from '../../rules/range.ts';
import { type Findings, type Specification, TRIAL_SECONDS, Trial } from '../../rules/trial.ts';

/** Of each frame. However wild the gun, the page goes on answering. */
const BUDGET_MS = 6;

/** A gun's figures, as far as they are known. */
export class Appraisal {
  readonly specification: Specification;
  readonly findings = signal<Findings | undefined>(undefined);
  #trial: Trial | undefined;

  constructor(trial: Trial) {
    this.specification = trial.specification;
    this.#trial = trial;
  }

  work(): void {
    const trial = this.#trial;
    if (!trial) return;
    const until = performance.now() + BUDGET_MS;
    while (!trial.isDone && performance.now() < until) trial.step();
    if (!trial.isDone) return;
    this.findings.value = trial.findings;
    this.#trial = undefined;
  }
}

/** The figures of this row, and of the one before it. Each gun is tried only once. */
export function useAppraisal(content: Content, row: Row, fittings: readonly Fitting[], firing: Firing) {
  const known = useMemo(() => new Map<string, Appraisal>(), [content]);
  const latest = useRef<Appraisal>(undefined);
  const appraisals = useMemo(() => {
    const code = codeOf(row);
    const now = known.get(code) ?? new Appraisal(new Trial(content, row, fittings, TRIAL_SECONDS, firing));
    const before = latest.current;
    known.set(code, now);
    latest.current = now;
    return { now, before };
  }, [row]);
  useEffect(
    () =>
      everyFrame(() => {
        const { now, before } = appraisals;
        (now.findings.peek() ? before : now)?.work();
      }),
    [appraisals],
  );
  return appraisals;
}
