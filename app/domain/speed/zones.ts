// A hard disk's speed follows the radius under its head, and its capacity the area swept.
export type ZoneCurve = { outerBytesPerSecond: number; innerShareOfOuter: number };

/** `position` runs from 0 at the outer edge to 1 at the end of the disk. */
export function speedAt({ outerBytesPerSecond, innerShareOfOuter }: ZoneCurve, position: number): number {
  return outerBytesPerSecond * Math.sqrt(1 - (1 - innerShareOfOuter ** 2) * position);
}

export function zonePoints(
  curve: ZoneCurve,
  fromPosition: number,
  toPosition: number,
): { position: number; bytesPerSecond: number }[] {
  const steps = 20;
  return Array.from({ length: steps + 1 }, (_, step) => {
    const position = fromPosition + ((toPosition - fromPosition) * step) / steps;
    return { position, bytesPerSecond: speedAt(curve, position) };
  });
}

/** With less of a fall than this, giving up a fifth of the disk would gain about 2%. */
export function isFlat({ innerShareOfOuter }: ZoneCurve): boolean {
  return innerShareOfOuter > 0.9;
}
