import { Command } from 'commander';
import { BadInput } from '../../engine/core/bad-input.ts';
import { EXIT_FAILED_CHECK, jsonOption } from '../options.ts';
import { readText } from '../pack-files.ts';
import { asPlainText, print } from '../terminal.ts';
import type { Checker, Report } from './check-report.ts';

type Verdict = { ok: true; report: Report } | { ok: false; error: string };

async function checkFile(file: string, checker: Checker): Promise<Verdict> {
  try {
    return { ok: true, report: checker.check({ name: file, text: await readText(file, checker.maxBytes) }) };
  } catch (error) {
    if (error instanceof BadInput) return { ok: false, error: error.message };
    throw error;
  }
}

function describe(file: string, { headline, counts }: Report): string[] {
  const held = Object.entries(counts).filter(([, count]) => count > 0);
  return [`${file}: good: ${headline}`, `  ${held.map(([name, count]) => `${name} ${count}`).join(', ')}`];
}

function asJson(file: string, verdict: Verdict) {
  if (!verdict.ok) return { file, ...verdict };
  const { kind, game, facts, counts, warnings } = verdict.report;
  return { file, ok: true, kind, game, ...facts, counts, warnings };
}

async function check(files: string[], { json }: { json?: boolean }): Promise<void> {
  // No other command needs it.
  const { mapChecker } = await import('./check-map.ts');
  const rows = [];
  for (const file of files) {
    const verdict = await checkFile(file, mapChecker);
    rows.push(asJson(file, verdict));
    if (!verdict.ok) {
      process.exitCode = EXIT_FAILED_CHECK;
      for (const line of verdict.error.split('\n')) console.error(asPlainText(line));
    } else if (!json) {
      for (const warning of verdict.report.warnings) console.error(asPlainText(`warning: ${warning}`));
      await print(describe(file, verdict.report).map(asPlainText).join('\n'));
    }
  }
  if (json) await print(JSON.stringify(rows));
}

export const checkCommand = new Command('check')
  .description('check maps for GetWithIt!, and name the line and the object of each problem')
  .argument('<file...>', 'Tiled maps, saved as JSON (.tmj)')
  .addOption(jsonOption())
  .action(check);
