import type { VolumeFacts } from '../check/measurement';
import type { Devices, FoundDrive, Port, Volume } from './model';

/** The listed volume that the engine described. A Mac's startup disk has two mount points. */
export function volumeAt({ volumes }: Devices, { mountPoint, isStartup }: VolumeFacts): Volume | null {
  return (
    volumes.find((volume) => volume.mountPoint === mountPoint) ??
    volumes.find((volume) => isStartup && volume.kind === 'startup') ??
    null
  );
}

export function driveOf({ drives }: Devices, volume: Volume | null): FoundDrive | null {
  return drives.find((drive) => drive.id === volume?.driveId) ?? null;
}

export function portOf({ ports }: Devices, drive: FoundDrive | null): Port | null {
  return ports.find((port) => port.id === drive?.portId) ?? null;
}
