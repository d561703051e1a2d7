export const BENCHMARK_RUNNERS = {};
