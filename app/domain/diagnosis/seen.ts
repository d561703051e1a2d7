// What discovery saw of one volume's connection. It is stored with a result, so that it can be judged again.
import { z } from 'zod';
import type { VolumeFacts } from '../check/measurement';
import { driveOf, portOf, volumeAt } from '../devices/lookup';
import { type Devices, devicesSchema, foundDriveSchema, portSchema } from '../devices/model';

export const seenSchema = z.object({
  computer: devicesSchema.shape.computer,
  drive: foundDriveSchema.nullable(),
  port: portSchema.nullable(),
  /** An added file-system driver. */
  driver: z.string().nullable(),
  isEncrypted: z.boolean().nullable(),
  isReplay: z.boolean(),
});
export type Seen = z.infer<typeof seenSchema>;

export function seenAt(devices: Devices, facts: VolumeFacts): Seen {
  const volume = volumeAt(devices, facts);
  const drive = driveOf(devices, volume);
  return {
    computer: devices.computer,
    drive,
    port: portOf(devices, drive),
    driver: volume?.driver ?? null,
    isEncrypted: volume?.isEncrypted ?? null,
    isReplay: devices.isReplay,
  };
}
