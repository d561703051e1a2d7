import { planFilesTest } from './files';
import { planZonesTest } from './zones';

export const HARD_DISK_RUNNERS = { zones: planZonesTest, files: planFilesTest };
