// The speed check's diagnosis, on figures that we did not measure.
import { diagnose } from '../../domain/diagnosis/diagnose';
import { seenAt } from '../../domain/diagnosis/seen';
import { parseNumbers } from '../../domain/explain/parse';
import { headlineRate, toRows } from '../../domain/explain/rows';
import type { OptionsOf, ResultOf } from '../../domain/lab/kinds';
import { sourcesById } from '../../domain/catalog';
import type { Judgement } from '../../domain/speed/verdict';
import { formatRate } from '../../domain/units';
import { DIRECTIONS, GERUNDS } from '../../domain/vocabulary';
import type { Runner } from './runner';

const NO_LARGE_TRANSFERS: Judgement = {
  verdict: 'unknown',
  headline: 'These figures are for small requests only',
  explanation: 'They are always far below a drive’s top speed, and say little about its connection.',
  nextStep: 'Run the speed check on the drive, or give a result with a sequential test.',
};

export const planExplain: Runner<OptionsOf<'explain'>, ResultOf<'explain'>> = (context) => {
  const { catalog, discovery, targets, options } = context;
  const { text, units, ...chain } = options;
  const { tool, readings, findings } = parseNumbers(text, units);
  const rows = toRows(readings);
  const measured = { read: headlineRate(rows, 'read'), write: headlineRate(rows, 'write') };
  const speeds = DIRECTIONS.flatMap((way) =>
    measured[way] ? `${formatRate(measured[way])} ${GERUNDS[way]}` : [],
  );
  const volume = targets[0]?.volume;
  return {
    maxWriteBytes: 0,
    announcement: [tool, speeds.join(', ')].filter(Boolean).join(': ') + '.',
    warnings: [],
    offers: [],
    async run() {
      const seen = volume ? seenAt(await discovery.devices(), volume) : null;
      const { sourceIds, ...diagnosis } = diagnose(catalog, {
        ...volume,
        given: { ...chain, fileSystem: volume?.fileSystem },
        seen,
        measured,
        refusal: speeds.length > 0 ? null : NO_LARGE_TRANSFERS,
      });
      return {
        ...diagnosis,
        tool,
        rows,
        readBytesPerSecond: measured.read,
        writeBytesPerSecond: measured.write,
        chain,
        seen,
        bytesWritten: 0,
        trust: 'unverified',
        findings: [...findings, ...diagnosis.findings],
        sources: sourcesById(catalog, sourceIds),
      };
    },
  };
};
