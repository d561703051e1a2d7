import { filesKind } from '../files/kind';
import { zonesKind } from '../zones/kind';

export const HARD_DISK_KINDS = { zones: zonesKind, files: filesKind };
