export const LONG_WRITE_KINDS = {};
