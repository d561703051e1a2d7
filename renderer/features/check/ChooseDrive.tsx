import type { ReactNode } from 'react';
import { Button } from 'react-aria-components';
import { announce, type CheckPlan } from '../../../app/domain/check/plan';
import { call } from '../../api/host';
import { Notice, Page, Section } from '../../ui/Page';
import { usePlan } from '../../ui/use-plan';
import { DrivePicker } from '../devices/DrivePicker';
import { ConnectionFields } from './ConnectionFields';
import { useCheck } from './store';

const planCheck = (folder: string): Promise<CheckPlan> => call('planCheck', { folder });

export function ChooseDrive(): ReactNode {
  const { folder, problem: startProblem, isStarting, chooseFolder, start } = useCheck();
  const isChosen = folder.trim() !== '';
  const { plan, problem } = usePlan(planCheck, isChosen ? folder : null);
  const footer = (
    <>
      <p className="hint spacer" aria-live="polite">
        {plan
          ? announce(plan)
          : isChosen && !problem
            ? 'Looking at the drive…'
            : 'Choose a drive or a folder.'}
      </p>
      <Button className="button primary" isDisabled={!plan} onPress={() => plan && void start(plan)}>
        {isStarting ? 'Starting…' : 'Check speed'}
      </Button>
    </>
  );
  const alerts = (problem ?? startProblem) && <Notice tone="error">{problem ?? startProblem}</Notice>;
  return (
    <Page
      title="Speed check"
      lead="Find out whether a drive is as fast as it should be."
      alerts={alerts}
      footer={footer}
    >
      <DrivePicker folder={folder} onChange={chooseFolder} />
      {plan && !plan.volume.isStartup && plan.volume.kind !== 'network' && (
        <Section title="How is it connected?">
          <p className="hint">
            This is optional. It tells us what speed to expect, and you can also answer afterwards.
          </p>
          <ConnectionFields />
        </Section>
      )}
    </Page>
  );
}
