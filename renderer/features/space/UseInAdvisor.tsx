import { type ReactNode, useState } from 'react';
import { Button } from 'react-aria-components';
import type { LabRunOf } from '../../../app/domain/run';
import { growsElsewhere } from '../../../app/domain/space/conclude';
import { MAX_SIZE_BYTES } from '../../../app/domain/fields';
import { formatBytes, MB } from '../../../app/domain/units';
import { useNavigation } from '../../navigation';
import { Notice, Section } from '../../ui/Page';
import { useAdvisor } from '../advisor/store';

/** Fills in the advisor's "how much do you have". */
export function UseInAdvisor({ run }: { run: LabRunOf<'space'> }): ReactNode {
  const { answers, problem } = useAdvisor();
  const [isFilledIn, setFilledIn] = useState(false);
  async function fillIn(bytes: number): Promise<void> {
    await useAdvisor.getState().load();
    useAdvisor.getState().answer({ usedBytes: Math.min(MAX_SIZE_BYTES, Math.max(MB, bytes)) });
    setFilledIn(true);
  }
  const offer = (text: string, bytes: number): ReactNode => (
    <Button className="button" onPress={() => void fillIn(bytes)}>
      {text}
    </Button>
  );
  const { physicalBytes, expandedBytes } = run;
  return (
    <Section title="How much do you have?">
      <div className="chips" aria-live="polite">
        {isFilledIn && !problem ? (
          <>
            <p className="spacer">The advisor now plans for {formatBytes(answers.usedBytes ?? 0)}.</p>
            <Button className="button" autoFocus onPress={() => useNavigation.getState().show('advisor')}>
              Open the advisor
            </Button>
          </>
        ) : (
          <>
            {offer(`Use ${formatBytes(physicalBytes)} in the advisor`, physicalBytes)}
            {growsElsewhere(run) && offer(`Use the full ${formatBytes(expandedBytes)}`, expandedBytes)}
            {answers.usedBytes !== null &&
              offer(`Add to my ${formatBytes(answers.usedBytes)}`, answers.usedBytes + physicalBytes)}
          </>
        )}
      </div>
      {isFilledIn && problem && <Notice tone="error">{problem}</Notice>}
    </Section>
  );
}
