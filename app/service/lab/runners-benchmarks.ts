import { planBenchRun } from './bench';
import { planSweepRun } from './sweep';

export const BENCHMARK_RUNNERS = { sweep: planSweepRun, bench: planBenchRun };
