// system_profiler, as JSON or XML. Its display strings are localized, so sizes come from the *_in_bytes keys.
import { GB } from '../../../domain/units';
import type { DiskFact, Facts } from '../facts';
import { bitRate, GBPS, pcieLink, sataLink } from '../links';
import { macSmartStatus, protocolFacts } from './diskutil';
import { healthOf } from './health';
import { placeByLocation } from './mac-usb';
import { containerOfVolume, wholeDiskOf } from './mounts';
import { readThunderbolt } from './profiler-thunderbolt';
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
  positiveOf,
  productIdOf,
  textOf,
} from './values';

const USB_SPEEDS = {
  low_speed: 1.5e6,
  full_speed: 12e6,
  high_speed: 480e6,
  super_speed: 5 * GBPS,
  super_speed_plus: 10 * GBPS,
  super_speed_plus_by_2: 20 * GBPS,
};
const IS_SOLID_STATE = { ssd: true, 'Solid State': true, rotational: false, Rotational: false };

function readVolume(volume: Fields, facts: Facts): void {
  const id = textOf(volume.bsd_name);
  const mountPoint = pathOf(volume.mount_point);
  if (!id || !mountPoint) return;
  const fileSystem = fileSystemOf(volume.file_system);
  const space = {
    capacityBytes: positiveOf(volume.size_in_bytes),
    freeBytes: numberOf(volume.free_space_in_bytes),
  };
  if (fileSystem === 'apfs') facts.blocks.push({ ...containerOfVolume(id), ...space });
  facts.blocks.push({
    id,
    label: textOf(volume._name),
    uuid: textOf(volume.volume_uuid),
    fileSystem,
    ...space,
  });
  facts.mounts.push({ id: mountPoint, device: id, isReadOnly: flagOf(volume.writable) === false });
}

function readDisk(disk: Fields, known: Partial<DiskFact>, facts: Facts): void {
  const id = textOf(disk.bsd_name);
  if (!id) return;
  facts.disks.push({
    id,
    model: textOf(disk.device_model) ?? textOf(disk._name),
    capacityBytes: positiveOf(disk.size_in_bytes),
    isSolidState: lookUp(IS_SOLID_STATE, disk.spsata_medium_type),
    hasTrim: flagOf(disk.spnvme_trim_support ?? disk.spsata_trim_support),
    health: healthOf({ status: macSmartStatus(disk.smart_status) }),
    ...known,
  });
  for (const volume of listOf(disk.volumes)) readVolume(volume, facts);
}

function readUsbDevice(raw: Fields, controllerClass: string | null, facts: Facts): void {
  // Old releases put a letter before each key, to sort them.
  const device = Object.fromEntries(
    Object.entries(raw).map(([key, value]) => [key.replace(/^[a-z]_/, ''), value]),
  );
  const place = placeByLocation(textOf(device.USBKeyLocationID ?? device.location_id), controllerClass);
  const children = listOf(device._items);
  const name = textOf(device._name);
  const media = [...listOf(device.Media), ...('bsd_name' in device ? [device] : [])];
  if (place)
    facts.usb.push({
      ...place,
      name,
      productId: productIdOf(
        device.USBDeviceKeyVendorID ?? device.vendor_id,
        device.USBDeviceKeyProductID ?? device.product_id,
      ),
      bitsPerSecond: bitRate(textOf(device.USBDeviceKeyLinkSpeed)) ?? lookUp(USB_SPEEDS, device.device_speed),
      isHub: children.length > 0 || /\bhub$/i.test(name ?? '') || null,
      isFixed:
        lookUp({ 'Built-in': true, 'Non-removable': true }, device.USBKeyHardwareType) ??
        flagOf(device['Built-in_Device']),
      isInUsb4: flagOf(device.USBDeviceKeyUSB4Tunnel),
    });
  // Every USB drive says "Verified" here, though macOS reads no health over USB.
  for (const disk of media) readDisk(disk, { bus: 'usb', usbKey: place?.id, health: null }, facts);
  for (const child of children) readUsbDevice(child, controllerClass, facts);
}

function readUsbBus(bus: Fields, facts: Facts): void {
  for (const device of listOf(bus._items))
    readUsbDevice(device, textOf(bus.Driver ?? bus.host_controller), facts);
}

function readNvmeController(controller: Fields, facts: Facts): void {
  for (const disk of listOf(controller._items)) {
    const innerLink = pcieLink(textOf(disk.spnvme_linkspeed), textOf(disk.spnvme_linkwidth))?.text;
    const isInternal = textOf(disk._name)?.startsWith('APPLE SSD') || null;
    readDisk(disk, { bus: 'pcie', media: 'nvme', innerLink, isInternal }, facts);
  }
}

function readSataController(controller: Fields, facts: Facts): void {
  const bitsPerSecond = bitRate(textOf(controller.spsata_negotiatedlinkspeed));
  // Some of Apple's PCIe SSDs speak SATA's protocol, and are listed here.
  const bus = controller.spsata_physical_interconnect === 'PCI' ? 'pcie' : 'sata';
  const known = { bus, innerLink: sataLink(bitsPerSecond), link: { mode: null, bitsPerSecond } } as const;
  for (const disk of listOf(controller._items)) readDisk(disk, known, facts);
}

function readStorage(volume: Fields, facts: Facts): void {
  readVolume(volume, facts);
  const device = textOf(volume.bsd_name);
  const drive = fieldsOf(volume.physical_drive);
  if (!device) return;
  facts.disks.push({
    id: wholeDiskOf(device),
    isStandIn: fileSystemOf(volume.file_system) === 'apfs',
    model: textOf(drive.device_name),
    isInternal: flagOf(drive.is_internal_disk),
    isSolidState: lookUp(IS_SOLID_STATE, drive.medium_type),
    health: drive.protocol === 'USB' ? null : healthOf({ status: macSmartStatus(drive.smart_status) }),
    ...protocolFacts(drive.protocol),
  });
}

function readHardware(hardware: Fields, facts: Facts): void {
  const gigabytes = positiveOf(/^(\d+)\s*G/.exec(textOf(hardware.physical_memory) ?? '')?.[1]);
  facts.computers.push({
    macIdentifier: textOf(hardware.machine_model),
    chip: textOf(hardware.chip_type ?? hardware.cpu_type),
    memoryBytes: gigabytes && gigabytes * GB,
  });
}

const ITEM_READERS: Record<string, (item: Fields, facts: Facts) => void> = {
  SPNVMeDataType: readNvmeController,
  SPSerialATADataType: readSataController,
  SPUSBDataType: readUsbBus,
  SPUSBHostDataType: readUsbBus,
  SPCardReaderDataType: (reader, facts) =>
    listOf(reader._items).forEach((card) => readDisk(card, { bus: 'card', isInternal: false }, facts)),
  SPStorageDataType: readStorage,
  SPHardwareDataType: readHardware,
};

export function readProfiler(text: string, facts: Facts): void {
  const tree = parseTree(text);
  const sections = Array.isArray(tree)
    ? Object.fromEntries(listOf(tree).map((section) => [textOf(section._dataType) ?? '', section._items]))
    : fieldsOf(tree);
  readThunderbolt(listOf(sections.SPThunderboltDataType), facts);
  for (const [type, read] of Object.entries(ITEM_READERS))
    for (const item of listOf(sections[type])) read(item, facts);
}
