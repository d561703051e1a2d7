import fs from 'node:fs/promises';
import { assembleStorage } from '../assemble/storage';
import { pruneRegistry } from '../read/ioreg-tree';
import { type Collected, readOutputs } from '../read/outputs';
import { addSmartReports, type Collector } from './collector';
import { type Attempt, gather, readWithin, type Run, textFrom } from './tools';

// Each runs alone, so that one that hangs costs only its own facts. macOS 26 replaced the USB type.
const PROFILER_TYPES = ['Thunderbolt', 'USB', 'USBHost', 'NVMe', 'SerialATA', 'CardReader'];
const DISK_NAME = /^disk\d+(s\d+)*$/;

/** A device file gets a new inode at each plugging, even under its old name. */
async function listDiskFiles(): Promise<string> {
  const names = (await fs.readdir('/dev')).filter((name) => /^disk\d+$/.test(name));
  const files = await Promise.all(names.map((name) => fs.stat(`/dev/${name}`)));
  return files.map(({ ino }) => ino).join();
}

function keptOnceKnown(ask: () => Promise<Attempt>): () => Promise<Attempt> {
  let answer: Attempt | undefined;
  return async () => (answer && 'text' in answer ? answer : (answer = await ask()));
}

export function macCollector(run: Run): Collector {
  const mount = (): Promise<Attempt> => run('/sbin/mount', []);
  const version = keptOnceKnown(() => run('/usr/bin/sw_vers', ['-productVersion']));
  const model = keptOnceKnown(() => run('/usr/sbin/sysctl', ['-n', 'hw.model']));

  function addInfo(devices: string[], earlier?: Collected): Promise<Collected> {
    const reports = [...new Set(devices)]
      .filter((device) => DISK_NAME.test(device))
      .map(
        (device) =>
          [`diskutil info ${device}`, run('/usr/sbin/diskutil', ['info', '-plist', device])] as const,
      );
    return gather(Object.fromEntries(reports), earlier);
  }

  async function collect(): Promise<Collected> {
    const profiles = PROFILER_TYPES.map((type) => `SP${type}DataType`).map(
      (type) => [`system_profiler ${type}`, run('/usr/sbin/system_profiler', ['-json', type])] as const,
    );
    const identity = gather({ sw_vers: version(), sysctl: model() });
    const all = await gather({
      mount: mount(),
      'diskutil list': run('/usr/sbin/diskutil', ['list', '-plist']),
      ioreg: run('/usr/sbin/ioreg', ['-l', '-w0']).then((result) =>
        'text' in result ? { text: pruneRegistry(result.text) } : result,
      ),
      ...Object.fromEntries(profiles),
    });
    // A release that lacks one of the two USB types prints nothing for it.
    const outputs = all.outputs.filter(
      ({ name, text }) => !name.includes('SPUSB') || text.includes('DataType'),
    );
    const lists = { outputs, gaps: [...all.gaps, ...(await identity).gaps] };
    const { disks, volumes } = assembleStorage(readOutputs(lists));
    const detailed = await addInfo(
      [...disks.map(({ id }) => id), ...volumes.map(({ device }) => device ?? '')],
      lists,
    );
    // diskutil has the health of NVMe drives, and macOS passes none through USB.
    return addSmartReports(
      run,
      disks.filter(({ bus }) => bus === 'sata').map(({ id }) => id),
      detailed,
    );
  }

  return {
    identity: async () => ({
      os: 'macos',
      osVersion: (await textFrom(version())).trim() || null,
      macIdentifier: (await textFrom(model())).trim() || null,
    }),
    async signature() {
      const parts = [
        mount(),
        run('/usr/sbin/ioreg', ['-p', 'IOUSB', '-w0']),
        readWithin('/dev', listDiskFiles),
      ];
      const [mounts, usb, disks] = await Promise.all(parts.map(textFrom));
      return [mounts, usb?.match(/, id 0x\w+/g), disks].join('\n');
    },
    collect,
    async collectTemperature(driveId) {
      const info = await addInfo([driveId]);
      const [disk] = readOutputs(info).disks;
      return disk?.bus === 'sata' ? addSmartReports(run, [driveId], info) : info;
    },
  };
}
