// One lab test while it runs: its progress, its requests to the user, and what is kept of it.
import type { LabJob } from '../../contract/job';
import { driveOf, volumeAt } from '../../domain/devices/lookup';
import { aboutLeftover } from '../../domain/files/leftover';
import type { Finding } from '../../domain/finding';
import type { Outcome, Target } from '../../domain/lab/outcome';
import { type Failure, toFailure } from '../../domain/problem';
import type { LabRun } from '../../domain/run';
import type { Engines } from '../engines';
import type { History } from '../history';
import { ENDED_ABRUPTLY, type Jobs } from '../jobs';
import type { Discovery } from '../ports';
import { followReplug } from './replug';
import type { Planned, Progress, RunContext } from './runner';
import { sweepTrees } from './tree-removal';

const PUBLISH_INTERVAL_MS = 200;

type Parts = { jobs: Jobs; history: History; discovery: Discovery; engines: Engines; signal: AbortSignal };
type Heading = Pick<LabRun, 'id' | 'kind' | 'createdAt' | 'methodVersion' | 'targets' | 'sources'>;

export class Execution {
  private latest: Progress<object>;
  private publishedMs = 0;
  /** What was known before the test began. Partial results carry it too. */
  private readonly earlyFindings: Finding[] = [];

  constructor(
    private readonly parts: Parts,
    private job: LabJob,
    private readonly heading: Heading,
    private readonly isAttended: boolean,
  ) {
    this.latest = { progress: 0, activity: job.activity };
  }

  /** Never rejects: a failure ends up in the job. */
  async run(planned: Planned<object>, warned: Finding[]): Promise<LabJob> {
    const { engines, history, signal } = this.parts;
    this.earlyFindings.push(...warned);
    const stopDrafts = history.keepDrafts(() => this.partial(ENDED_ABRUPTLY));
    let run: LabRun | null;
    let failure: Failure | null = null;
    try {
      await this.sweep();
      const result = await planned.run(this.context());
      // An interrupted instrument returns early, as if it had finished.
      if (signal.aborted) this.latest.soFar = () => result;
      signal.throwIfAborted();
      run = this.toRun(result, null);
    } catch (error) {
      failure = toFailure(signal.aborted ? signal.reason : error);
      run = this.partial(failure);
    }
    // First, so that the space is back before history needs some.
    await Promise.all([engines.closeAll(), stopDrafts()]);
    run &&= await history.keep(run);
    return { ...this.job, state: 'finished', progress: 1, request: null, run, failure };
  }

  private async sweep(): Promise<void> {
    const { plan } = this.job;
    const onRemoved = (): void =>
      this.report({ progress: 0, activity: 'Removing what an earlier test left' });
    const folders = new Set(plan.maxWriteBytes > 0 ? plan.targets.map(({ folder }) => folder) : []);
    for (const folder of folders) {
      const leftovers = await sweepTrees(this.parts.engines.open, folder, onRemoved);
      this.earlyFindings.push(...leftovers.map(aboutLeftover));
    }
  }

  private toRun(result: Outcome, failure: Failure | null): LabRun {
    const findings = [...this.earlyFindings, ...result.findings];
    return { ...this.heading, ...result, findings, failure } as LabRun;
  }

  private partial(failure: Failure): LabRun | null {
    const soFar = this.latest.soFar?.();
    if (!soFar) return null;
    const unfinished = { headline: 'The test did not finish', explanation: failure.message, nextStep: null };
    const trust = failure.code === 'slept' ? 'unverified' : soFar.trust;
    return this.toRun({ ...soFar, ...unfinished, trust }, failure);
  }

  private publish(changes: Partial<LabJob> = {}): void {
    const { progress, activity, soFar } = this.latest;
    const run = soFar ? this.toRun(soFar(), null) : null;
    this.job = this.parts.jobs.publish({ ...this.job, progress, activity, run, ...changes });
    this.publishedMs = performance.now();
  }

  private report(update: Progress<object>): void {
    const isNewActivity = update.activity !== this.latest.activity;
    this.latest = { ...this.latest, ...update };
    if (isNewActivity || performance.now() - this.publishedMs >= PUBLISH_INTERVAL_MS) this.publish();
  }

  private async awaitReplug(target: Target, text: string, skipText: string): Promise<Target | null> {
    if (!this.isAttended) return null;
    const { jobs, signal } = this.parts;
    const skipped = jobs.nextSkip();
    this.publish({ request: { text, skipText } });
    try {
      return await followReplug(this.parts, target, AbortSignal.any([signal, skipped]));
    } catch (error) {
      if (skipped.aborted) return null;
      throw error;
    } finally {
      this.publish({ request: null });
    }
  }

  private context(): RunContext<object> {
    const { discovery, engines, signal } = this.parts;
    return {
      open: engines.open,
      signal,
      report: (update) => this.report(update),
      awaitReplug: (target, text, skipText) => this.awaitReplug(target, text, skipText),
      async temperatureCelsius(target) {
        const devices = await discovery.devices();
        const drive = driveOf(devices, volumeAt(devices, target.volume));
        return drive && discovery.temperatureCelsius(drive.id);
      },
    };
  }
}
