// The few fields of a run that lists need. Checking only these keeps a long history quick.
import { z } from 'zod';
import { RUN_KINDS, runIdSchema } from '../run';
import { formatRate } from '../units';
import { DIRECTIONS } from '../vocabulary';

const placeSchema = z.object({
  volumeName: z.string(),
  volume: z.object({ mountPoint: z.string(), capacityBytes: z.number().nullable() }),
});

export const headingSchema = z.object({
  id: runIdSchema,
  kind: z.enum(RUN_KINDS),
  createdAt: z.iso.datetime(),
  headline: z.string(),
  pick: z.object({ title: z.string() }).optional(),
  ...placeSchema.partial().shape,
  targets: z.array(placeSchema).optional(),
  readBytesPerSecond: z.number().nullish(),
  writeBytesPerSecond: z.number().nullish(),
});
export type Heading = z.infer<typeof headingSchema>;

export function placesOf({ targets, volumeName, volume }: Heading): z.infer<typeof placeSchema>[] {
  return targets ?? (volumeName !== undefined && volume ? [{ volumeName, volume }] : []);
}

export function summarize(
  heading: Heading,
): Pick<Heading, 'id' | 'kind' | 'createdAt'> & { subject: string; summary: string } {
  const { id, kind, createdAt, headline, pick } = heading;
  const speeds = DIRECTIONS.flatMap((direction) => {
    const rate = heading[`${direction}BytesPerSecond`];
    return kind === 'check' && rate ? `${direction} ${formatRate(rate)}` : [];
  });
  return {
    id,
    kind,
    createdAt,
    subject:
      pick?.title ??
      placesOf(heading)
        .map((place) => place.volumeName)
        .join(' and '),
    summary: speeds.length > 0 ? `${headline}: ${speeds.join(', ')}` : headline,
  };
}
