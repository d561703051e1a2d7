export const HARD_DISK_KINDS = {};
