import { backupKind } from '../backup/kind';
import { spaceKind } from '../space/kind';

export const SPACE_AND_BACKUP_KINDS = { space: spaceKind, 'backup-time': backupKind };
