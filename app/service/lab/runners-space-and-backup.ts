import { planBackupTime } from './backup-time';
import { planSpace } from './space';

export const SPACE_AND_BACKUP_RUNNERS = { space: planSpace, 'backup-time': planBackupTime };
