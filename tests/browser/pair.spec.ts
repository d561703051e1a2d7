import path from 'node:path';
import { expect } from '@playwright/test';
import { mountSimdrive } from '../../scripts/lib/simdrive.js';
import { tempFolder } from '../support/folders';
import { lacks } from '../support/needs';
import { choose, inspect, press, savePdf, test, title } from './fixtures';

test.use({ viewport: { width: 1120, height: 1100 } });
test.skip(lacks('engine', 'simdrive'), 'It needs the engine and the simulated drive.');

test('two drives on one link, with writes too brief to time', async ({ page, url }) => {
  const settings = `--size 300 --read 100 --write 90 --link ${path.join(tempFolder(), 'link')} --link-speed 120`;
  const drives = [];
  try {
    for (const name of ['Photos', 'Archive']) drives.push(await mountSimdrive(settings, name));
    await page.goto(url);
    await press(page, 'Lab');
    await page.getByRole('button', { name: 'Two drives at once' }).click();
    for (const [index, { folder }] of drives.entries())
      await page.getByLabel('Or any folder').nth(index).fill(folder);
    await choose(page, 'More options');
    await page.getByLabel('Write at most').fill('10 MB');
    await page.keyboard.press('Tab');
    await expect(page.getByText(/^Writes up to 10 MB/)).toBeVisible();
    await press(page, 'Start');
    await expect(page.getByRole('button', { name: 'New test' })).toBeVisible({ timeout: 60_000 });
    await expect(title(page)).toHaveText(/^They share a link/);
    await expect(page.getByText(/^Some steps were over too soon/)).toBeVisible();
    await inspect(page, 'pair-result');
    expect((await savePdf(page, 'pair')).text).toMatch(/They share a link.*over too soon/);
  } finally {
    for (const drive of drives) await drive.unmount();
  }
});
