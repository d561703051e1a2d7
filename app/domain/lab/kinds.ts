// Every lab test, under the name of its command.
import type { z } from 'zod';
import { backupKind } from '../backup/kind';
import { benchKind } from '../bench/kind';
import { explainKind } from '../explain/kind';
import { filesKind } from '../files/kind';
import { pairKind } from '../pair/kind';
import { spaceKind } from '../space/kind';
import { sustainKind } from '../sustain/kind';
import { swapKind } from '../swap/kind';
import { sweepKind } from '../sweep/kind';
import { verifyKind } from '../verify/kind';
import { zonesKind } from '../zones/kind';
import type { LabKind } from './kind';

const KINDS = {
  swap: swapKind,
  explain: explainKind,
  sustain: sustainKind,
  sweep: sweepKind,
  bench: benchKind,
  pair: pairKind,
  zones: zonesKind,
  files: filesKind,
  verify: verifyKind,
  space: spaceKind,
  'backup-time': backupKind,
};

export type LabKindId = keyof typeof KINDS;
export type OptionsOf<Id extends LabKindId> = z.output<(typeof KINDS)[Id]['options']>;
export type ResultOf<Id extends LabKindId> = z.output<(typeof KINDS)[Id]['result']>;

export const LAB_KINDS: Record<LabKindId, LabKind> = KINDS;
export const LAB_KIND_IDS = Object.keys(KINDS) as [LabKindId, ...LabKindId[]];
