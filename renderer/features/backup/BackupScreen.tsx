import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';

export function BackupScreen(): ReactNode {
  return <Page title="Backup" />;
}
