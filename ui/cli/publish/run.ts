import { parse } from 'node:path';
import { printable } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import { loadWorld, printWarnings } from '../../host/games/worlds.ts';
import type { PublishFlags } from './command.ts';
import { signed, writeOverOwn } from './own-file.ts';
import { gamePage, racePage } from './pages.ts';

async function pageOf(name: string, flags: PublishFlags): Promise<string> {
  if (name.trim().toLowerCase() === 'race') return racePage(flags);
  const loaded = await loadWorld(name);
  printWarnings(loaded);
  return gamePage(loaded.world, flags);
}

export async function publish(name: string, flags: PublishFlags): Promise<void> {
  const { out = `${parse(name.trim()).name}.html` } = flags;
  if (out === '') throw new UserError('--out needs the name of a file.');
  const page = signed(await pageOf(name, flags));
  if (out === '-') return void process.stdout.write(page);
  writeOverOwn(out, page);
  const size = `${Math.round(Buffer.byteLength(page) / 1000)} kB`;
  console.log(printable(`Wrote ${out} (${size}). Open it in a browser, send it, or put it on any web host.`));
}
