// A reloaded window finds the measurement that is still running.
import { call } from './api/host';
import { useCheck } from './features/check/store';
import { useLab } from './features/lab/store';
import { useNavigation } from './navigation';

export async function reattach(): Promise<void> {
  // If the service cannot be reached, the screen's own first call says so.
  const { job } = await call('job', {}).catch(() => ({ job: null }));
  if (job?.state !== 'running') return;
  if (job.kind === 'check') {
    useNavigation.getState().show('check');
    return useCheck.getState().follow(job);
  }
  useLab.getState().show(job.kind);
  return useLab.getState().follow(job);
}
