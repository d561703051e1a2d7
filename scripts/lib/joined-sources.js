// Parsing the standard library costs more than our own code does, so the compiler and clang-tidy get many
// source files as one text. It is their text, not an #include of each: some checks see only the main file.
import fs from 'node:fs';
import path from 'node:path';
import { inRoot } from './project.js';

const INCLUDE = /^#include .*/gm;
// These two rely on clang-format, which puts what a namespace declares at the start of a line.
const PRIVATE_PART = /^namespace \{\n[^]*?^\} {2}\/\/ namespace$/gm;
const DECLARED_NAME = /^(?!template|namespace|static_assert)[\w[].*?\b(\w+)(?: final)?(?:\(| ?\{| =| : )/gm;

/** @param {string} text */
function privateNamesIn(text) {
  const declarations = [...(text.match(PRIVATE_PART) ?? []).join('\n').matchAll(DECLARED_NAME)];
  return [...new Set(declarations.map(([, name = '']) => name))];
}

/**
 * A file's private name that a later file also has is renamed by a macro.
 * @param {string[]} sources
 * @param {string} joinedFile where to write them
 */
export function joinSources(sources, joinedFile) {
  /** @type {string[]} */
  const includes = [];
  const texts = sources.map((source) => fs.readFileSync(inRoot(source), 'utf8').replaceAll('\r\n', '\n'));
  const bodies = texts.flatMap((text, index) => {
    // Headers come first, out of the macros' reach.
    includes.push(...(text.match(INCLUDE) ?? []).filter((line) => !includes.includes(line)));
    const laterWords = new Set(texts.slice(index + 1).flatMap((later) => later.match(/\w+/g) ?? []));
    const clashes = privateNamesIn(text).filter((name) => laterWords.has(name));
    return [
      ...clashes.map((name) => `#define ${name} ${name}${index}`),
      `#line 1 "${sources[index]}"`,
      text.replace(INCLUDE, ''),
      ...clashes.map((name) => `#undef ${name}`),
    ];
  });
  fs.mkdirSync(path.dirname(joinedFile), { recursive: true });
  fs.writeFileSync(joinedFile, [...includes, ...bodies, ''].join('\n'));
}

/**
 * Turns the places in a message into places in the sources, for a tool that ignores #line.
 * @param {string} message
 * @param {string} joinedFile
 */
export function withSourcePlaces(message, joinedFile) {
  const lines = fs.readFileSync(joinedFile, 'utf8').split('\n');
  const [before = '', ...rests] = message.split(`${joinedFile}:`);
  const placed = rests.map((rest) => {
    const line = parseInt(rest);
    const start = lines.slice(0, line).findLastIndex((text) => text.startsWith('#line 1 '));
    const source = lines[start]?.split('"')[1];
    return source ? rest.replace(/^\d+/, `${source}:${line - start - 1}`) : `${joinedFile}:${rest}`;
  });
  return before + placed.join('');
}
