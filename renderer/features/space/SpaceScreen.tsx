import type { ReactNode } from 'react';
import { TestFlow } from '../lab/TestFlow';
import { UseInAdvisor } from './UseInAdvisor';

export function SpaceScreen(): ReactNode {
  return (
    <TestFlow
      kind="space"
      startText="Scan"
      resultExtras={(run) => run.kind === 'space' && !run.failure && <UseInAdvisor key={run.id} run={run} />}
    />
  );
}
