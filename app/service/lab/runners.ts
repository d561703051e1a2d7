import type { LabKindId, OptionsOf, ResultOf } from '../../domain/lab/kinds';
import { planBackupTime } from './backup-time';
import { planBenchRun } from './bench';
import { planExplain } from './explain';
import { planFilesTest } from './files';
import { planPair } from './pair';
import { planSpace } from './space';
import { planSustain } from './sustain';
import { planSwap } from './swap';
import { planSweepRun } from './sweep';
import { planVerify } from './verify';
import { planZonesTest } from './zones';
import type { Runner } from './runner';

export const RUNNERS: { [Id in LabKindId]: Runner<OptionsOf<Id>, ResultOf<Id>> } = {
  swap: planSwap,
  explain: planExplain,
  sustain: planSustain,
  sweep: planSweepRun,
  bench: planBenchRun,
  pair: planPair,
  zones: planZonesTest,
  files: planFilesTest,
  verify: planVerify,
  space: planSpace,
  'backup-time': planBackupTime,
};
