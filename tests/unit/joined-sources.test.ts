import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { joinSources, withSourcePlaces } from '../../scripts/lib/joined-sources.js';
import { projectFolder, tempFolder } from '../support/folders';

function join(...texts: string[]) {
  const folder = tempFolder();
  const sources = texts.map((text, index) => {
    fs.writeFileSync(path.join(folder, `${index}.cpp`), text);
    return path.relative(projectFolder, path.join(folder, `${index}.cpp`));
  });
  const file = path.join(folder, 'joined.cpp');
  joinSources(sources, file);
  return { sources, file, lines: fs.readFileSync(file, 'utf8').split('\n') };
}

// A path from the project to the temporary folder may not exist on Windows.
describe.skipIf(process.platform === 'win32')('joining sources', () => {
  it.each([
    'constexpr int name = 1;',
    'constexpr std::array name{1, 2};',
    '[[maybe_unused]] const bool name = call("x");',
    'template <typename Value>\nstd::vector<Value> name(int other = 0) {\n  return {};\n}',
    'class name final : public Base {\n};',
    'struct name {\n};',
    'using name = int;',
  ])('renames a private name that two files have, and no other: %s', (declaration) => {
    const text = `namespace {\n\n${declaration}\n\n}  // namespace\nint shared();\n`;
    const { lines } = join(text, text.replaceAll('\n', '\r\n'));
    expect(lines.filter((line) => /^#(define|undef)/.test(line))).toEqual([
      '#define name name0',
      '#undef name',
    ]);
  });

  it('takes each header once, and leads a message back to its line', () => {
    const { sources, file, lines } = join('#include <a>\nfirst\n', '#include <a>\n#include <b>\n\nsecond\n');
    expect(lines.filter((line) => line.startsWith('#include'))).toEqual(['#include <a>', '#include <b>']);
    const message = `${file}:${lines.indexOf('second') + 1}:3: error`;
    expect(withSourcePlaces(message, file)).toBe(`${sources[1]}:4:3: error`);
  });
});
