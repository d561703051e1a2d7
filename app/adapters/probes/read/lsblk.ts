// `lsblk --json`. Old releases print every value as a string, and sizes in binary units.
import type { DiskFact, Facts } from '../facts';
import {
  type Fields,
  fieldsOf,
  fileSystemOf,
  flagOf,
  listOf,
  lookUp,
  numberOf,
  parseTree,
  pathOf,
  textOf,
} from './values';

const BUSES: Record<string, DiskFact['bus']> = {
  usb: 'usb',
  sata: 'sata',
  ata: 'sata',
  nvme: 'pcie',
  mmc: 'card',
  virtio: 'virtual',
};

function bytesOf(value: unknown): number | null {
  const [, amount, unit = ''] = /^(\d+(?:[.,]\d+)?)([BKMGTP])$/.exec(textOf(value) ?? '') ?? [];
  if (!amount) return numberOf(value);
  return Math.round(Number(amount.replace(',', '.')) * 1024 ** 'BKMGTP'.indexOf(unit));
}

function readDisk(id: string, disk: Fields): DiskFact {
  const bus = lookUp(BUSES, disk.tran) ?? (textOf(disk.subsystems)?.includes('virtio') ? 'virtual' : null);
  const claimsToRotate = flagOf(disk.rota);
  const trimBytes = bytesOf(disk['disc-max']);
  return {
    id,
    model: textOf(disk.model),
    bus,
    capacityBytes: bytesOf(disk.size) || null,
    // An empty card reader has no size.
    isHidden: disk.type !== 'disk' || bytesOf(disk.size) === 0 || null,
    isInternal: flagOf(disk.hotplug) === false && (bus === 'sata' || bus === 'virtual') ? true : null,
    claimsToRotate,
    // The kernel assumes that a drive rotates, and most USB bridges do not correct it.
    isSolidState: claimsToRotate === false ? true : claimsToRotate && bus === 'sata' ? false : null,
    hasTrim: trimBytes === null ? null : trimBytes > 0,
  };
}

function readDevice(device: Fields, parent: string | null, isInCrypt: boolean, facts: Facts): void {
  const id = textOf(device.kname ?? device.name)?.replace('/dev/', '');
  if (!id) return;
  const isEncrypted = isInCrypt || device.type === 'crypt';
  if (!parent && device.type !== 'part') facts.disks.push(readDisk(id, device));
  facts.blocks.push({
    id,
    parents: parent ? [parent] : [],
    label: textOf(device.label),
    uuid: textOf(device.uuid),
    fileSystem: fileSystemOf(device.fstype),
    capacityBytes: bytesOf(device.fssize) || bytesOf(device.size) || null,
    freeBytes: bytesOf(device.fsavail),
    isEncrypted,
  });
  for (const place of [device.mountpoint, device.mountpoints].flat()) {
    const mountPoint = pathOf(place);
    if (mountPoint) facts.mounts.push({ id: mountPoint, device: id, isReadOnly: flagOf(device.ro) });
  }
  for (const child of listOf(device.children)) readDevice(child, id, isEncrypted, facts);
}

export function readLsblk(text: string, facts: Facts): void {
  for (const device of listOf(fieldsOf(parseTree(text)).blockdevices)) readDevice(device, null, false, facts);
}
