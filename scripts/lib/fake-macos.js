// The darwin back end, unchanged, as Linux compiles it against tests/platforms/fake-macos.
import fs from 'node:fs';
import { compileFlagsFor, unitsFor } from './native.js';
import { filesUnder, inRoot } from './project.js';

const FOLDER = 'tests/platforms/fake-macos';
// Fortified headers would rename some of the calls that the fake stands in for.
const flags = [...compileFlagsFor('linux'), '-isystem', `${FOLDER}/include`, '-U_FORTIFY_SOURCE'];

export const darwinOnLinux = { sources: unitsFor('darwin').backEnd.sources, flags };

export function fakeMacosVariant() {
  const sources = filesUnder(FOLDER).filter((file) => file.endsWith('.cpp'));
  const text = sources.map((file) => fs.readFileSync(inRoot(file), 'utf8')).join('\n');
  const wrapped = new Set([...text.matchAll(/__wrap_(\w+)\(/g)].map(([, name]) => name));
  const { binding, engine } = unitsFor('linux');
  return {
    units: [binding, engine, darwinOnLinux, { sources, flags: [...flags, `-I${FOLDER}`] }],
    compile: ['-O0'],
    link: [...wrapped].map((name) => `-Wl,--wrap=${name}`),
  };
}
