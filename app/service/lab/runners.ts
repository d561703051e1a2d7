import type { LabKindId, OptionsOf, ResultOf } from '../../domain/lab/kinds';
import { planExplain } from './explain';
import { planPair } from './pair';
import type { Runner } from './runner';
import { BENCHMARK_RUNNERS } from './runners-benchmarks';
import { HARD_DISK_RUNNERS } from './runners-hard-disks';
import { LONG_WRITE_RUNNERS } from './runners-long-writes';
import { SPACE_AND_BACKUP_RUNNERS } from './runners-space-and-backup';

import { planSwap } from './swap';

export const RUNNERS: { [Id in LabKindId]: Runner<OptionsOf<Id>, ResultOf<Id>> } = {
  swap: planSwap,
  explain: planExplain,
  ...LONG_WRITE_RUNNERS,
  ...BENCHMARK_RUNNERS,
  pair: planPair,
  ...HARD_DISK_RUNNERS,
  ...SPACE_AND_BACKUP_RUNNERS,
};
