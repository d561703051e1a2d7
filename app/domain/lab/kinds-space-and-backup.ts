export const SPACE_AND_BACKUP_KINDS = {};
