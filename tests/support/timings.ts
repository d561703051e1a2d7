// Synthetic results of the workload instrument.
export const ROOMY_VOLUME = {
  mountPoint: '/Volumes/Work',
  fileSystem: 'apfs',
  kind: 'local',
  capacityBytes: 2e12,
  freeBytes: 1e12,
  isStartup: false,
  isReadOnly: false,
};

export function timing(bytes, seconds) {
  const requests = bytes / 2 ** 20;
  const each = seconds / requests;
  return {
    ...{ bytes, seconds, requests, issuedBytes: bytes, diskBytes: bytes, flushSeconds: 0, cpuSeconds: 0.1 },
    latencySeconds: { mean: each, p50: each, p99: each, p999: each, max: each },
    ...{ isBuffered: false, engine: 'threads', ioMode: 'F_NOCACHE, F_FULLFSYNC', stopReason: 'time-limit' },
  };
}
