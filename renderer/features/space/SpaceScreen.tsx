import type { ReactNode } from 'react';
import { Page } from '../../ui/Page';

export function SpaceScreen(): ReactNode {
  return <Page title="Space" />;
}
