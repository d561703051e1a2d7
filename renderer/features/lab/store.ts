// Every lab test's form, run and result. The Space and Backup screens use it too.
import { create } from 'zustand';
import { followJob } from '../../../app/contract/client';
import type { LabJob } from '../../../app/contract/job';
import type { LabKindId } from '../../../app/domain/lab/kinds';
import { messageOf } from '../../../app/domain/problem';
import type { LabRun } from '../../../app/domain/run';
import { call } from '../../api/host';
import { screenOf, useNavigation } from '../../navigation';

export type TestForm = { folders: string[]; options: Record<string, unknown> };
export const EMPTY_FORM: TestForm = { folders: [], options: {} };

type ByKind<Value> = Partial<Record<LabKindId, Value | null>>;
type LabStore = {
  /** The test that is open on the Lab screen. */
  openKind: LabKindId | null;
  forms: ByKind<TestForm>;
  runs: ByKind<LabRun>;
  problems: ByKind<string>;
  isStarting: boolean;
  /** Only while it runs. */
  job: LabJob | null;
  /** Goes to a test's screen, to show this result or else its form. */
  show: (kind: LabKindId, run?: LabRun | null) => void;
  changeForm: (kind: LabKindId, changes: Partial<TestForm>) => void;
  start: (kind: LabKindId, form: TestForm, announcedBytes: number) => Promise<void>;
  follow: (job: LabJob) => Promise<void>;
  answer: (name: 'cancelJob' | 'skipRequest') => Promise<void>;
};

export const useLab = create<LabStore>((set, get) => {
  const setProblem = (kind: LabKindId, problem: string | null): void =>
    set({ problems: { ...get().problems, [kind]: problem } });

  return {
    openKind: null,
    forms: {},
    runs: {},
    problems: {},
    isStarting: false,
    job: null,

    show(kind, run = null) {
      const screen = screenOf(kind);
      set({ runs: { ...get().runs, [kind]: run }, ...(screen === 'lab' && { openKind: kind }) });
      setProblem(kind, null);
      useNavigation.getState().show(screen);
    },

    changeForm(kind, changes) {
      const { folders, options } = get().forms[kind] ?? EMPTY_FORM;
      const form = { folders: changes.folders ?? folders, options: { ...options, ...changes.options } };
      set({ forms: { ...get().forms, [kind]: form } });
      setProblem(kind, null);
    },

    async start(kind, form, announcedBytes) {
      if (get().isStarting) return;
      set({ isStarting: true });
      const job = await call('startTest', { kind, ...form, announcedBytes, isAttended: true }).catch(
        (error: unknown) => setProblem(kind, messageOf(error)),
      );
      set({ isStarting: false });
      if (job) await get().follow(job);
    },

    async follow(started) {
      const { kind } = started;
      try {
        const { run, failure } = await followJob(call, started, (job) => set({ job }));
        set({ runs: { ...get().runs, [kind]: run } });
        setProblem(kind, run ? null : (failure?.message ?? null));
      } catch (error) {
        setProblem(kind, messageOf(error));
      }
      set({ job: null });
    },

    async answer(name) {
      const { job } = get();
      if (job) await call(name, { jobId: job.id }).catch((error) => setProblem(job.kind, messageOf(error)));
    },
  };
});
