// Every lab test, under the name of its command.
import type { z } from 'zod';
import { explainKind } from '../explain/kind';
import { pairKind } from '../pair/kind';
import { swapKind } from '../swap/kind';
import type { LabKind } from './kind';
import { BENCHMARK_KINDS } from './kinds-benchmarks';
import { HARD_DISK_KINDS } from './kinds-hard-disks';
import { LONG_WRITE_KINDS } from './kinds-long-writes';
import { SPACE_AND_BACKUP_KINDS } from './kinds-space-and-backup';

const KINDS = {
  swap: swapKind,
  explain: explainKind,
  ...LONG_WRITE_KINDS,
  ...BENCHMARK_KINDS,
  pair: pairKind,
  ...HARD_DISK_KINDS,
  ...SPACE_AND_BACKUP_KINDS,
};

export type LabKindId = keyof typeof KINDS;
export type OptionsOf<Id extends LabKindId> = z.output<(typeof KINDS)[Id]['options']>;
export type ResultOf<Id extends LabKindId> = z.output<(typeof KINDS)[Id]['result']>;

export const LAB_KINDS: Record<LabKindId, LabKind> = KINDS;
export const LAB_KIND_IDS = Object.keys(KINDS) as [LabKindId, ...LabKindId[]];
