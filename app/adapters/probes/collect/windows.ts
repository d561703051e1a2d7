import type { Collected } from '../read/outputs';
import { addSmartReports, type Collector } from './collector';
import { type Attempt, gather, type Run, textFrom } from './tools';

const LOGICAL_DISKS = `@{ LogicalDisks = @(Get-CimInstance Win32_LogicalDisk |
  Select-Object DeviceID, VolumeName, VolumeSerialNumber, FileSystem, DriveType, Size, FreeSpace,
    @{ n = 'BootVolume'; e = { $_.DeviceID -eq $env:SystemDrive } }) }`;

const STORAGE = `@{
  PhysicalDisks = @(Get-PhysicalDisk | Select-Object DeviceId, FriendlyName, BusType, MediaType, HealthStatus, Size);
  Disks = @(Get-Disk | Select-Object Number, FriendlyName, BusType, Size);
  Partitions = @(Get-Partition | Select-Object DiskNumber, DriveLetter, IsReadOnly) }`;

// Instance ids end in a serial number, so only their vendor and product part is printed.
const USB_CHAINS = `@{ DiskDrives = @(Get-CimInstance Win32_DiskDrive | ForEach-Object {
  $chain = @(); $id = $_.PNPDeviceID;
  for ($step = 0; $step -lt 10 -and $id -match '^(USB|SCSI)'; $step++) {
    $p = @{};
    Get-PnpDeviceProperty -InstanceId $id -KeyName DEVPKEY_Device_Parent, DEVPKEY_Device_Service,
      DEVPKEY_Device_LocationPaths, DEVPKEY_Device_BusReportedDeviceDesc, DEVPKEY_Device_InLocalMachineContainer |
      ForEach-Object { $p[$_.KeyName] = $_.Data };
    if ($id -match '^USB.(VID_....&PID_....)[^&]') {
      $chain += @{ Hardware = $Matches[1]; Service = $p.DEVPKEY_Device_Service;
        Location = @($p.DEVPKEY_Device_LocationPaths)[0]; Name = $p.DEVPKEY_Device_BusReportedDeviceDesc;
        IsBuiltIn = $p.DEVPKEY_Device_InLocalMachineContainer } };
    $id = $p.DEVPKEY_Device_Parent };
  @{ Index = $_.Index; Model = $_.Model; InterfaceType = $_.InterfaceType; Chain = $chain } }) }`;

const PRESENT_DISKS = 'HKLM\\SYSTEM\\CurrentControlSet\\Services\\disk\\Enum';

export function windowsCollector(run: Run): Collector {
  function powershell(expression: string): Promise<Attempt> {
    const script =
      "$ErrorActionPreference = 'SilentlyContinue'; [Console]::OutputEncoding = [Text.Encoding]::UTF8; " +
      `ConvertTo-Json -Depth 5 -InputObject ${expression.replace(/\s+/g, ' ')}`;
    return run('powershell.exe', ['-NoProfile', '-NonInteractive', '-Command', script]);
  }

  function collect(): Promise<Collected> {
    return gather({
      Win32_LogicalDisk: powershell(LOGICAL_DISKS),
      'Get-PhysicalDisk': powershell(STORAGE),
      'Get-PnpDeviceProperty': powershell(USB_CHAINS),
    });
  }

  return {
    identity: () => Promise.resolve({ os: 'windows', osVersion: null, macIdentifier: null }),
    async signature() {
      // PowerShell takes a second to start; these two take milliseconds.
      const parts = [run('mountvol.exe', []), run('reg.exe', ['query', PRESENT_DISKS])];
      return (await Promise.all(parts.map(textFrom))).join('\n');
    },
    collect,
    collectTemperature(driveId) {
      const number = /^PhysicalDrive(\d+)$/.exec(driveId)?.[1];
      return addSmartReports(run, number ? [`pd${number}`] : [], { outputs: [], gaps: [] });
    },
  };
}
