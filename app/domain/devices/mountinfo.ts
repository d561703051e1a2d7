// Linux's mount table, /proc/self/mountinfo.
export const MOUNTINFO_LINE = /^(\d+ \d+ \d+:\d+) (\S+) (\S+) (\S+).*? - (\S+) (\S+) \S/;

export type Mount = {
  /** The folder of the volume that is shown: "/" for all of it. */
  root: string;
  mountPoint: string;
  options: string[];
  type: string;
  source: string;
};

/** The kernel writes a space as \040. */
export function unescapeOctal(text: string): string {
  return text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)));
}

/** By mount point. A later mount hides an earlier one in the same place. */
export function visibleMounts(table: string): Map<string, Mount> {
  const mounts = new Map<string, Mount>();
  for (const line of table.split('\n')) {
    const [, , root = '', place, options = '', type = '', source = ''] = MOUNTINFO_LINE.exec(line) ?? [];
    if (!place) continue;
    const mountPoint = unescapeOctal(place);
    mounts.set(mountPoint, { root, mountPoint, options: options.split(','), type, source });
  }
  return mounts;
}
