// SPUSBDataType, and SPUSBHostDataType, which replaced it and nearly every key in macOS 26.
import type { Facts } from '../facts';
import { bitRate, GBPS } from '../links';
import { placeByLocation } from './mac-usb';
import { readDisk } from './profiler-disk';
import { type Fields, flagOf, listOf, lookUp, productIdOf, textOf } from './values';

const USB_SPEEDS = {
  low_speed: 1.5e6,
  full_speed: 12e6,
  high_speed: 480e6,
  super_speed: 5 * GBPS,
  super_speed_plus: 10 * GBPS,
  super_speed_plus_by_2: 20 * GBPS,
};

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

export function readUsbBus(bus: Fields, facts: Facts): void {
  for (const device of listOf(bus._items))
    readUsbDevice(device, textOf(bus.Driver ?? bus.host_controller), facts);
}
