// electron-builder calls this. It stops an installer that would not work for the people who get it.
import fs from 'node:fs';
import { Arch } from 'electron-builder';
import { addonPath } from '../lib/native.js';
import { inRoot } from '../lib/project.js';

/** Any one of these sets lets electron-builder notarise. Without one, it only warns. */
const NOTARY_SETTINGS = [
  ['APPLE_ID', 'APPLE_APP_SPECIFIC_PASSWORD', 'APPLE_TEAM_ID'],
  ['APPLE_API_KEY', 'APPLE_API_KEY_ID', 'APPLE_API_ISSUER'],
  ['APPLE_KEYCHAIN_PROFILE'],
];

/** @param {import('electron-builder').AfterPackContext} context */
export function beforePack({ electronPlatformName: platform, arch, targets, packager }) {
  if (targets.every(({ name }) => name === 'dir')) return;
  if (platform === 'darwin') {
    const isRelease = packager.config.mac?.identity !== '-';
    if (isRelease && !NOTARY_SETTINGS.some((names) => names.every((name) => process.env[name]))) {
      const choices = NOTARY_SETTINGS.map((names) => names.join(', ')).join('; or ');
      throw new Error(
        `A release for macOS must be notarised. Set ${choices}. For a test build, run “npm run package -- --ad-hoc”.`,
      );
    }
    if (process.platform !== 'darwin') throw new Error('Only a Mac can sign the app. Build the dmg on one.');
  }
  const engine = addonPath({ platform, arch: String(Arch[arch]) });
  if (!fs.existsSync(inRoot(engine)))
    throw new Error(`${engine} is missing. Run “npm run package” on that system, with a C++ compiler.`);
}
