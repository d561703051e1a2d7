import path from 'node:path';
import { assembleStorage } from '../assemble/storage';
import { type Collected, readOutputs } from '../read/outputs';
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
  $chain = @(); $isBuiltIn = $null; $id = $_.PNPDeviceID;
  for ($step = 0; $step -lt 10 -and $id -match '^(USB|SCSI)'; $step++) {
    $p = @{};
    Get-PnpDeviceProperty -InstanceId $id -KeyName DEVPKEY_Device_Parent, DEVPKEY_Device_Service,
      DEVPKEY_Device_LocationPaths, DEVPKEY_Device_BusReportedDeviceDesc, DEVPKEY_Device_InLocalMachineContainer |
      ForEach-Object { $p[$_.KeyName] = $_.Data };
    if ($step -eq 0) { $isBuiltIn = $p.DEVPKEY_Device_InLocalMachineContainer };
    if ($id -match '^USB.(VID_....&PID_....)[^&]') {
      $chain += @{ Hardware = $Matches[1]; Service = $p.DEVPKEY_Device_Service;
        Location = @($p.DEVPKEY_Device_LocationPaths)[0]; Name = $p.DEVPKEY_Device_BusReportedDeviceDesc;
        IsBuiltIn = $p.DEVPKEY_Device_InLocalMachineContainer } };
    $id = $p.DEVPKEY_Device_Parent };
  @{ Index = $_.Index; Model = $_.Model; InterfaceType = $_.InterfaceType;
    IsBuiltIn = $isBuiltIn; Chain = $chain } }) }`;

const PRESENT_DISKS = 'HKLM\\SYSTEM\\CurrentControlSet\\Services\\disk\\Enum';

/** A bare name would be looked for in the current folder first. */
function systemTool(name: string): string {
  return path.win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', name);
}

export function windowsCollector(run: Run): Collector {
  function powershell(expression: string): Promise<Attempt> {
    const script =
      "$ErrorActionPreference = 'SilentlyContinue'; [Console]::OutputEncoding = [Text.Encoding]::UTF8; " +
      `ConvertTo-Json -Depth 5 -InputObject ${expression.replace(/\s+/g, ' ')}`;
    const program = systemTool('WindowsPowerShell\\v1.0\\powershell.exe');
    return run(program, ['-NoProfile', '-NonInteractive', '-Command', script]);
  }

  function addHealth(driveIds: string[], earlier: Collected): Promise<Collected> {
    const devices = driveIds.flatMap((id) => /^PhysicalDrive(\d+)$/.exec(id)?.[1] ?? []);
    return addSmartReports(
      run,
      devices.map((number) => `pd${number}`),
      earlier,
    );
  }

  return {
    identity: () => Promise.resolve({ os: 'windows', osVersion: null, macIdentifier: null }),
    async signature() {
      // PowerShell is too slow to start at every poll.
      const parts = [
        run(systemTool('mountvol.exe'), []),
        run(systemTool('reg.exe'), ['query', PRESENT_DISKS]),
      ];
      return (await Promise.all(parts.map(textFrom))).join('\n');
    },
    async collect() {
      const lists = await gather({
        Win32_LogicalDisk: powershell(LOGICAL_DISKS),
        'Get-PhysicalDisk': powershell(STORAGE),
        'Get-PnpDeviceProperty': powershell(USB_CHAINS),
      });
      return addHealth(
        assembleStorage(readOutputs(lists)).disks.map(({ id }) => id),
        lists,
      );
    },
    collectTemperature: (driveId) => addHealth([driveId], { outputs: [], gaps: [] }),
  };
}
