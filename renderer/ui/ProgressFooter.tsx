import type { ReactNode } from 'react';
import { Button, ProgressBar } from 'react-aria-components';

type Props = { activity: string; progress: number; onCancel: () => void };

export function ProgressFooter({ activity, progress, onCancel }: Props): ReactNode {
  return (
    <>
      <ProgressBar className="progress spacer" aria-label="Progress" value={100 * progress}>
        <span className="hint">{activity}…</span>
        <span className="meter">
          <i className="meter-value" style={{ width: `${100 * progress}%` }} />
        </span>
      </ProgressBar>
      <Button className="button" onPress={onCancel}>
        Cancel
      </Button>
    </>
  );
}
