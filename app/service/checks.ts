// A speed check from plan to saved result.
import type { ParsedInput } from '../contract/calls';
import type { CheckJob } from '../contract/job';
import type { Catalog } from '../domain/catalog';
import { assess } from '../domain/check/assess';
import { CHECK_METHOD_VERSION } from '../domain/check/measurement';
import { allowanceFor, type CheckPlan } from '../domain/check/plan';
import { Problem } from '../domain/problem';
import type { CheckRun } from '../domain/run';
import type { Chain } from '../domain/speed/chain';
import { Engines, refuseReadOnly } from './engines';
import { type History, newRunStamp } from './history';
import type { Jobs } from './jobs';
import type { Engine } from './ports';
import { runQuickCheck } from './quick-check';
import { openSession, type Session } from './session';

type Parts = { catalog: Catalog; engine: Engine; history: History; jobs: Jobs };

async function planWith(engines: Engines, request: ParsedInput<'planCheck'>): Promise<CheckPlan> {
  const target = await engines.describe(request.folder);
  refuseReadOnly(target);
  return { ...target, ...allowanceFor(target.volume, request.maxWriteBytes) };
}

export class Checks {
  constructor(private readonly parts: Parts) {}

  async plan(request: ParsedInput<'planCheck'>): Promise<CheckPlan> {
    const engines = new Engines(this.parts.engine);
    try {
      return await planWith(engines, request);
    } finally {
      await engines.closeAll();
    }
  }

  /** Resolves once the check is under way. */
  start({ chain, ...request }: ParsedInput<'startCheck'>): Promise<CheckJob> {
    const { engine, jobs } = this.parts;
    return jobs.start(engine, async (engines, signal) => {
      const plan = await planWith(engines, request);
      const session = await openSession(engines.open, plan.folder, plan.reserveBytes);
      const stamp = newRunStamp();
      const job = jobs.publish<CheckJob>({
        id: stamp.id,
        kind: 'check',
        state: 'running',
        plan,
        progress: 0,
        phases: [],
        run: null,
        failure: null,
      });
      return { job, finished: this.measure(session, job, { ...stamp, chain }, signal) };
    });
  }

  async judgeAgain({ id, chain }: ParsedInput<'judgeCheck'>): Promise<CheckRun> {
    const { catalog, history, jobs } = this.parts;
    const saved = await history.get(id);
    if (saved.kind !== 'check') throw new Problem('bad-input', `id: ${id} is not a speed check.`);
    const run = await history.keep({ ...saved, chain, ...assess(catalog, { ...saved, chain }) });
    const job = await jobs.watch();
    if (job?.id === id && job.kind === 'check') jobs.publish<CheckJob>({ ...job, run });
    return run;
  }

  private async measure(
    session: Session,
    job: CheckJob,
    heading: { id: string; createdAt: string; chain: Chain },
    signal: AbortSignal,
  ): Promise<CheckJob> {
    const { catalog, history, jobs } = this.parts;
    const finished: CheckJob = { ...job, state: 'finished', progress: 1 };
    const { folder, volumeName, volume } = job.plan;
    const { phases, failure } = await runQuickCheck(session, job.plan, signal, (progress) =>
      jobs.publish<CheckJob>({ ...job, ...progress }),
    );
    // First, so that the space is back before history needs some.
    await session.close();
    if (failure && !phases.some((phase) => phase.bytes > 0)) return { ...finished, failure };
    const { id, createdAt, chain } = heading;
    const measurement = { failure, volume, chain, phases };
    const run = await history.keep<CheckRun>({
      id,
      kind: 'check',
      createdAt,
      methodVersion: CHECK_METHOD_VERSION,
      folder,
      volumeName,
      ...assess(catalog, measurement),
      ...measurement,
    });
    return { ...finished, run, failure };
  }
}
