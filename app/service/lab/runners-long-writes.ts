export const LONG_WRITE_RUNNERS = {};
