// A synthetic Linux laptop: a folder laid out like /proc and /sys, and what lsblk would say of it.
import fs from 'node:fs';
import path from 'node:path';
import { tempFolder } from './folders';

const PCI = 'sys/devices/pci0000:00';
const USB2 = `${PCI}/0000:00:14.0/usb1`;
const USB3 = `${PCI}/0000:00:0d.0/usb2`;
const HOST = `${PCI}/0000:00:0d.2/domain0/0-0`;
const INSIDE = `${PCI}/0000:00:06.0/0000:01:00.0`;
const OUTSIDE = `${PCI}/0000:00:07.0/0000:02:00.0/0000:03:01.0/0000:04:00.0/0000:05:00.0/0000:06:00.0`;

/** An NVMe drive inside; a dock with a USB4 SSD and a USB SSD; and a stick on a USB 2 hub on a built-in hub. */
export function syntheticLinux() {
  const root = tempFolder();
  function write(folder, files = {}) {
    fs.mkdirSync(path.join(root, folder), { recursive: true });
    for (const [name, value] of Object.entries(files))
      fs.writeFileSync(path.join(root, folder, name), `${value}\n`);
  }
  function link(from, to) {
    write(path.dirname(from));
    fs.symlinkSync(path.join(root, to), path.join(root, from));
  }
  function device(bus, folder, files) {
    write(folder, files);
    link(`sys/${bus}/${path.basename(folder)}`, folder);
  }
  const usb = (folder, product, speed, version, more = {}) =>
    device('bus/usb/devices', folder, {
      product,
      speed,
      version,
      bDeviceClass: '09',
      serial: 'SERIAL',
      ...more,
    });
  function usbDisk(folder, name, driver) {
    const usbInterface = `${folder}/${path.basename(folder)}:1.0`;
    device('block', `${usbInterface}/host0/target0:0:0/0:0:0:0/block/${name}`, { size: 2e9 });
    link(`${usbInterface}/driver`, `sys/bus/usb/drivers/${driver}`);
  }
  const thunderbolt = (folder, device_name, more = {}) =>
    device('bus/thunderbolt/devices', folder, {
      device_name,
      generation: 4,
      rx_speed: '20.0 Gb/s',
      rx_lanes: 2,
      ...more,
    });

  write(INSIDE, { class: '0x010802', current_link_speed: '16.0 GT/s PCIe', current_link_width: 4 });
  device('block', `${INSIDE}/nvme/nvme0/nvme0n1`, { size: 1e9 });
  write(`${INSIDE}/nvme/nvme0/hwmon3`, { temp1_input: 39850 });

  thunderbolt(HOST, 'Host', { uevent: 'DEVTYPE=thunderbolt_device\nUSB4_VERSION=1.0' });
  for (const [lane, connector] of [
    [1, 'port0'],
    [3, 'port1'],
  ]) {
    write(`${HOST}/usb4_port${lane}`, { link: 'none' });
    link(`${HOST}/usb4_port${lane}/connector`, `sys/class/typec/${connector}`);
  }
  thunderbolt(`${HOST}/0-1`, 'Example Dock');
  thunderbolt(`${HOST}/0-1/0-301`, 'Example Enclosure', { vendor: '0xb8', device: '0x2463' });
  write(OUTSIDE, {
    class: '0x010802',
    removable: 'removable',
    current_link_speed: '2.5 GT/s PCIe',
    current_link_width: 1,
  });
  device('block', `${OUTSIDE}/nvme/nvme1/nvme1n1`, { size: 4e9 });

  usb(USB2, 'xHCI', 480, ' 2.00', { idProduct: '0002' });
  usb(USB3, 'xHCI', 20000, ' 3.10', { idProduct: '0003' });
  usb(`${USB3}/2-1`, 'USB3.0 Hub', 10000, ' 3.20');
  link(`${USB3}/2-1/port/connector`, 'sys/class/typec/port0');
  usb(`${USB3}/2-1/2-1.2`, 'PSSD T9', 10000, ' 3.20', {
    bDeviceClass: '00',
    idVendor: '04e8',
    idProduct: '61fd',
  });
  usbDisk(`${USB3}/2-1/2-1.2`, 'sda', 'uas');
  usb(`${USB2}/1-4`, 'Inner Hub', 480, ' 2.00', { removable: 'fixed' });
  usb(`${USB2}/1-4/1-4.2`, 'Old Hub', 480, ' 2.00');
  usb(`${USB2}/1-4/1-4.2/1-4.2.1`, 'Stick', 480, ' 2.10', { bDeviceClass: '00' });
  usbDisk(`${USB2}/1-4/1-4.2/1-4.2.1`, 'sdb', 'usb-storage');
  device('block', 'sys/devices/virtual/block/loop0', { size: 8 });

  write('proc/self', {
    mountinfo: [
      '20 1 252:0 / / rw - ext4 /dev/mapper/secrethost-root rw',
      '21 20 8:1 / /media/secretuser/Secret\\040films rw - fuseblk /dev/sda1 rw,user_id=0',
      '22 20 0:50 / /home/secretuser/nas rw - cifs //secretnas/secretshare rw,username=secretuser,addr=192.0.2.7',
      '23 20 7:0 / /mnt/image rw - ext4 /dev/loop0 rw',
    ].join('\n'),
  });
  const disk = (kname, tran, rota, children = []) => ({
    name: kname,
    kname,
    type: 'disk',
    size: 1e12,
    tran,
    rota,
    children,
  });
  const crypt = {
    name: 'secrethost-root',
    kname: 'dm-0',
    type: 'crypt',
    mountpoint: '/',
    uuid: 'secret-uuid-1',
  };
  const films = {
    kname: 'sda1',
    fstype: 'ntfs',
    label: 'Secret films',
    mountpoint: '/media/secretuser/Secret films',
  };
  const blockdevices = [
    disk('nvme0n1', 'nvme', false, [{ kname: 'nvme0n1p2', type: 'part', children: [crypt] }]),
    disk('nvme1n1', 'nvme', false),
    disk('sda', 'usb', false, [films]),
    disk('sdb', 'usb', true),
    { kname: 'loop0', type: 'loop', size: 4096, mountpoint: '/mnt/image' },
  ];
  return { root, write, lsblk: JSON.stringify({ blockdevices }) };
}
