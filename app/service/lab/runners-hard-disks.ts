export const HARD_DISK_RUNNERS = {};
