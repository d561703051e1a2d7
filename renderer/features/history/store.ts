import { create } from 'zustand';
import type { Output } from '../../../app/contract/calls';
import { messageOf } from '../../../app/domain/problem';
import { isLabRun, RUN_KINDS } from '../../../app/domain/run';
import { call } from '../../api/host';
import { screenOf, useNavigation } from '../../navigation';
import { useAdvisor } from '../advisor/store';
import { useCheck } from '../check/store';
import { useLab } from '../lab/store';

export const SHOWN_RUNS = 200;

type HistoryStore = {
  listing: Output<'history'> | null;
  selectedIds: string[];
  includePersonal: boolean;
  problem: string | null;
  load: () => Promise<void>;
  open: (id: string) => Promise<void>;
};

export const useHistory = create<HistoryStore>((set) => ({
  listing: null,
  selectedIds: [],
  includePersonal: false,
  problem: null,

  async load() {
    try {
      await useAdvisor.getState().savedRunId();
      const listing = await call('history', { limit: SHOWN_RUNS });
      const latestOfEachKind = RUN_KINDS.flatMap(
        (kind) => listing.runs.find((run) => run.kind === kind)?.id ?? [],
      );
      set({ listing, selectedIds: latestOfEachKind, problem: null });
    } catch (error) {
      set({ problem: messageOf(error) });
    }
  },

  async open(id) {
    try {
      const run = await call('run', { id });
      if (isLabRun(run)) return useLab.getState().show(run.kind, run);
      if (run.kind === 'advise') await useAdvisor.getState().reopen(run);
      else useCheck.getState().showRun(run);
      useNavigation.getState().show(screenOf(run.kind));
    } catch (error) {
      set({ problem: messageOf(error) });
    }
  },
}));
