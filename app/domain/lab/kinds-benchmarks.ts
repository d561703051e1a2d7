export const BENCHMARK_KINDS = {};
