import { expect } from '@playwright/test';
import { mountSimdrive } from '../../scripts/lib/simdrive.js';
import { lacks } from '../support/needs';
import { choose, inspect, press, test, title } from './fixtures';

test.skip(lacks('engine', 'simdrive'), 'It needs the simulated drive.');

test('a long write shows its drop live, and a partial capacity check is labelled', async ({ page, url }) => {
  const drive = await mountSimdrive('--size 400 --write 50 --cache 80 --slow 15 --recover 1');
  async function setUp(name) {
    await page.getByRole('button', { name }).click();
    await page.getByLabel('Or any folder').fill(drive.folder);
  }
  try {
    await page.goto(url);
    await page.getByRole('navigation').getByText('Lab', { exact: true }).click();
    await setUp('Long write');
    await choose(page, 'Add a long read');
    await expect(page.getByText(/Last, it reads.*The wear is/)).toBeVisible();
    await inspect(page, 'sustain-setup');
    await press(page, 'Start');
    await expect(page.getByRole('button', { name: 'Cancel' })).toBeVisible();
    await expect(page.locator('.recharts-line-curve').first()).toBeVisible();
    await expect(title(page)).toHaveText(/^Slows down after/, { timeout: 40_000 });
    await expect(page.getByText(/100 GB will take/)).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Long read' })).toBeVisible();
    await inspect(page, 'sustain-result');

    await press(page, 'New test');
    await press(page, 'All tests');
    await setUp('Capacity check');
    await page.getByRole('button', { name: /^Partial check/ }).click();
    await expect(page.getByText(/^A partial check\./)).toBeVisible();
    await press(page, 'Start');
    await expect(title(page)).toHaveText(/^Partial check: .* came back intact/, { timeout: 40_000 });
    await inspect(page, 'verify-result');
  } finally {
    await drive.unmount();
  }
});
