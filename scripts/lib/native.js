// The compiler is called directly: one set of flags then serves the local build, the cross-builds and
// clang-tidy, and a user needs neither Python nor a download of Node's headers.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { joinSources } from './joined-sources.js';
import { filesUnder, forEachInParallel, inRoot, run, runOrThrow } from './project.js';
import { withTempFolder } from './temp-folder.js';

/** @typedef {{ platform: string, arch: string, compiler: string[] }} Target */
/** @typedef {{ sources: string[], flags: string[] }} Unit files that are compiled as one */

/** @type {Record<string, { sources: RegExp, compile: string[], link: string[] }>} */
const PLATFORMS = {
  linux: { sources: /^(linux|posix)/, compile: ['-fPIC'], link: ['-pthread'] },
  darwin: {
    sources: /^(darwin|posix)/,
    compile: ['-mmacosx-version-min=13.0'],
    link: ['-mmacosx-version-min=13.0', '-Wl,-undefined,dynamic_lookup'],
  },
  win32: {
    sources: /^win32/,
    compile: ['-D_WIN32_WINNT=0x0A00', '-DWIN32_LEAN_AND_MEAN'],
    link: ['-static', '-s'],
  },
};

/** @param {string} platform */
function settingsFor(platform) {
  const settings = PLATFORMS[platform];
  if (!settings) throw new Error(`The speed check has no back end for ${platform}.`);
  return settings;
}

/**
 * The back end stands apart, so that the system's headers and their macros do not reach portable code.
 * @param {string} platform
 * @returns {Record<'binding' | 'engine' | 'backEnd', Unit>}
 */
export function unitsFor(platform) {
  const files = filesUnder('native').filter((file) => file.endsWith('.cpp'));
  const portable = files.filter(
    (file) => !Object.values(PLATFORMS).some(({ sources }) => sources.test(path.basename(file))),
  );
  const isBinding = (/** @type {string} */ file) => file.startsWith('native/binding/');
  const flags = compileFlagsFor(platform);
  return {
    binding: { sources: portable.filter(isBinding), flags },
    engine: { sources: portable.filter((file) => !isBinding(file)), flags },
    backEnd: {
      sources: files.filter((file) => settingsFor(platform).sources.test(path.basename(file))),
      flags,
    },
  };
}

/** @param {string} platform */
export function compileFlagsFor(platform) {
  return [
    ...['-std=c++20', '-O3', '-fvisibility=hidden', '-Inative'],
    ...['-Wall', '-Wextra', '-Wconversion', '-Wshadow'],
    // Only in CI: a newer compiler's new warning must not cost a user the speed check.
    ...(process.env.STORAGE_ADVISOR_STRICT ? ['-Werror'] : []),
    ...['-isystem', 'node_modules/node-addon-api', '-isystem', 'node_modules/node-api-headers/include'],
    ...['-DNAPI_VERSION=8', '-DBUILDING_NODE_EXTENSION', '-DNODE_API_NO_EXTERNAL_BUFFERS_ALLOWED'],
    ...['-DNODE_ADDON_API_CPP_EXCEPTIONS', '-DNODE_ADDON_API_CPP_EXCEPTIONS_ALL'],
    ...settingsFor(platform).compile,
  ];
}

/** @param {{ platform: string, arch: string }} target */
export const addonPath = ({ platform, arch }) => `dist/native/${platform}-${arch}/engine.node`;

/** @returns {Promise<Target | null>} this computer, if it has a C++ compiler */
export async function findLocalTarget() {
  const { platform, arch } = process;
  const candidates = process.env.CXX ? [process.env.CXX] : ['c++', 'g++', 'clang++'];
  // Without the developer tools, macOS still has a `c++` that only opens an installer.
  if (platform === 'darwin' && !process.env.CXX && (await run(['xcode-select', '-p'])).exitCode !== 0)
    return null;
  const archFlags = platform === 'darwin' ? ['-arch', arch === 'x64' ? 'x86_64' : arch] : [];
  for (const program of candidates) {
    const { exitCode } = await run([program, '--version']);
    if (exitCode === 0) return { platform, arch, compiler: [program, ...archFlags] };
  }
  return null;
}

/**
 * @param {Target} target
 * @param {{ output?: string, units?: Unit[], compile?: string[], link?: string[] }} [variant] for test builds
 */
export function buildAddon(target, variant = {}) {
  const { platform, compiler } = target;
  const { output = inRoot(addonPath(target)), compile = [], link = [] } = variant;
  const units = variant.units ?? Object.values(unitsFor(platform));
  return withTempFolder(async (folder) => {
    const objects = units.map((unit, index) => ({ ...unit, file: path.join(folder, `${index}.o`) }));
    await forEachInParallel(objects, os.availableParallelism(), ({ sources, flags, file }) => {
      joinSources(sources, `${file}.cpp`);
      return runOrThrow([...compiler, ...flags, ...compile, '-c', `${file}.cpp`, '-o', file]);
    });
    const linked = path.join(folder, 'engine.node');
    const linkFlags = [...settingsFor(platform).link, ...link];
    await runOrThrow([
      ...compiler,
      '-shared',
      ...objects.map(({ file }) => file),
      ...linkFlags,
      '-o',
      linked,
    ]);
    fs.mkdirSync(path.dirname(output), { recursive: true });
    // A new file, not an overwrite: macOS kills a process whose signed code changes in place.
    fs.rmSync(output, { force: true });
    fs.copyFileSync(linked, output);
  });
}
