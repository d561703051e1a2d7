import { benchKind } from '../bench/kind';
import { sweepKind } from '../sweep/kind';

export const BENCHMARK_KINDS = { sweep: sweepKind, bench: benchKind };
