import { randomBytes } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import type { Output } from '../contract/calls';
import type { VolumeFacts } from '../domain/check/measurement';
import { messageOf, Problem } from '../domain/problem';
import { isLabRun, type Run, RUN_KINDS, subjectOf } from '../domain/run';
import { formatRate } from '../domain/units';
import type { RunStore } from './ports';

const DRAFT_INTERVAL_MS = { least: 1000, most: 60_000, shareOfElapsed: 0.1 };
const MOST_RUNS_SEARCHED = 200;

/** Ids sort by time. */
export function newRunStamp(): { id: string; createdAt: string } {
  const createdAt = new Date().toISOString();
  const digits = createdAt.replace(/\D/g, '');
  return { id: `${digits.slice(0, 8)}-${digits.slice(8)}-${randomBytes(2).toString('hex')}`, createdAt };
}

function summarize(run: Run): Output<'history'>['runs'][number] {
  const { id, kind, createdAt } = run;
  if (run.kind === 'advise') return { id, kind, createdAt, subject: run.pick.title, summary: run.headline };
  if (isLabRun(run)) return { id, kind, createdAt, subject: subjectOf(run), summary: run.headline };
  const speeds = [
    run.writeBytesPerSecond !== null && `write ${formatRate(run.writeBytesPerSecond)}`,
    run.readBytesPerSecond !== null && `read ${formatRate(run.readBytesPerSecond)}`,
  ].filter(Boolean);
  const summary = speeds.length > 0 ? `${run.headline}: ${speeds.join(', ')}` : run.headline;
  return { id, kind, createdAt, subject: run.volumeName, summary };
}

export class History {
  // People come to us with full disks, and must still get their result and their PDF.
  private readonly unsaved = new Map<string, Run>();

  constructor(private readonly store: RunStore) {}

  /** Returns the run, with a note added if it could not be saved. */
  async keep<Kept extends Run>(run: Kept): Promise<Kept> {
    try {
      await this.store.save(run);
      this.unsaved.delete(run.id);
      return run;
    } catch (error) {
      this.unsaved.set(run.id, run);
      const message = `This result could not be saved to History. ${messageOf(error)}`;
      return run.kind === 'advise'
        ? { ...run, warnings: [...run.warnings, message] }
        : { ...run, findings: [...run.findings, { code: 'not-saved', message }] };
    }
  }

  /** Saves the result so far, ever less often, so that a kill loses little. Returns the way to stop. */
  keepDrafts(soFar: () => Run | null): () => Promise<void> {
    const stopper = new AbortController();
    const startedMs = performance.now();
    const { least, most, shareOfElapsed } = DRAFT_INTERVAL_MS;
    const saveUntilStopped = async (): Promise<void> => {
      for (;;) {
        const intervalMs = Math.min(most, Math.max(least, shareOfElapsed * (performance.now() - startedMs)));
        await delay(intervalMs, null, { signal: stopper.signal });
        const draft = soFar();
        if (draft) await this.store.save(draft, { isDraft: true });
      }
    };
    // The final save reports any trouble.
    const saving = saveUntilStopped().catch(() => undefined);
    return () => {
      stopper.abort();
      return saving;
    };
  }

  async recent(): Promise<Run[]> {
    const runs: Run[] = [];
    for await (const run of this.newestFirst()) if (run && runs.push(run) === MOST_RUNS_SEARCHED) break;
    return runs;
  }

  async runsOn({ mountPoint, capacityBytes }: VolumeFacts): Promise<Run[]> {
    return (await this.recent()).filter((run) => {
      const targets = isLabRun(run) ? run.targets : run.kind === 'check' ? [run] : [];
      return targets.some(
        ({ volume }) => volume.mountPoint === mountPoint && volume.capacityBytes === capacityBytes,
      );
    });
  }

  async latestOfEachKind(): Promise<Run[]> {
    const latest = new Map<Run['kind'], Run>();
    for await (const run of this.newestFirst()) if (run && !latest.has(run.kind)) latest.set(run.kind, run);
    return RUN_KINDS.flatMap((kind) => latest.get(kind) ?? []);
  }

  async get(id: string): Promise<Run> {
    const run = await this.load(id);
    if (!run) throw new Problem('not-found', `History has no readable result with the id ${id}.`);
    return run;
  }

  async list(limit = Infinity): Promise<Output<'history'>> {
    const runs = [];
    let unreadableCount = 0;
    for await (const run of this.newestFirst()) {
      if (run) runs.push(summarize(run));
      else unreadableCount += 1;
      if (runs.length >= limit) break;
    }
    return { runs, unreadableCount };
  }

  async latest(kind: Run['kind']): Promise<Run | null> {
    for await (const run of this.newestFirst()) if (run?.kind === kind) return run;
    return null;
  }

  private async load(id: string): Promise<Run | null> {
    return this.unsaved.get(id) ?? (await this.store.load(id));
  }

  /** Null stands for one that cannot be read. */
  async *newestFirst(): AsyncGenerator<Run | null> {
    const ids = new Set([...this.unsaved.keys(), ...(await this.store.ids())]);
    for (const id of [...ids].sort().reverse()) yield await this.load(id);
  }
}
