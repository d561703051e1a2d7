// One JSON file for each result, so that damage to one loses no other.
import fs from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { runIdSchema, runSchema } from '../domain/run';
import type { RunStore } from '../service/ports';

const FORMAT_VERSION = 1;
const fileSchema = z.object({ formatVersion: z.literal(FORMAT_VERSION), run: runSchema });

export function createRunStore(dataFolder: string): RunStore {
  const folder = path.join(dataFolder, 'runs');
  const fileOf = (id: string): string => path.join(folder, `${id}.json`);
  return {
    async save(run, options) {
      await fs.mkdir(folder, { recursive: true });
      await writeFileAtomic(fileOf(run.id), JSON.stringify({ formatVersion: FORMAT_VERSION, run }), {
        fsync: !options?.isDraft,
      });
    },
    async ids() {
      const names = await fs.readdir(folder).catch((error: NodeJS.ErrnoException) => {
        if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
        throw error;
      });
      return names
        .filter((name) => name.endsWith('.json'))
        .map((name) => path.basename(name, '.json'))
        .filter((id) => runIdSchema.safeParse(id).success);
    },
    async load(id) {
      try {
        return fileSchema.parse(JSON.parse(await fs.readFile(fileOf(id), 'utf8'))).run;
      } catch {
        return null;
      }
    },
  };
}
