// The drives that are plugged in, kept up to date while a screen shows them.
import { useEffect } from 'react';
import { create } from 'zustand';
import type { Volume } from '../../../app/contract/system';
import { messageOf } from '../../../app/domain/problem';
import { call } from '../../api/host';

const RELIST_MS = 2000;

type DevicesStore = {
  /** Null until the first listing arrives. */
  volumes: Volume[] | null;
  engineProblem: string | null;
  problem: string | null;
};

const useStore = create<DevicesStore>(() => ({ volumes: null, engineProblem: null, problem: null }));

let listing: Promise<void> | null = null;
function relist(): void {
  listing ??= call('volumes', {})
    .then(
      (listed) => useStore.setState({ ...listed, problem: null }),
      (error: unknown) => useStore.setState({ problem: messageOf(error) }),
    )
    .finally(() => (listing = null));
}

export function useDevices(): DevicesStore {
  useEffect(() => {
    relist();
    const timer = setInterval(relist, RELIST_MS);
    return () => clearInterval(timer);
  }, []);
  return useStore();
}
