// npm run soak [-- [--short] [PART...]]: long, rough use of the whole product. Each part throws on a fault.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { soakInspector } from './inspector.ts';
import { soakKills } from './kills.ts';
import { soakLimits, soakPipes } from './limits.ts';
import { soakPlay } from './play.ts';
import { soakTerminal } from './terminal.ts';

// The inspector's part measures the heap, which means nothing until garbage is collected.
setFlagsFromString('--expose-gc');
globalThis.gc = runInNewContext('gc');

const words = process.argv.slice(2);
const isShort = words.includes('--short');
const amount = (short, full) => (isShort ? short : full);

const PARTS = {
  play: () => soakPlay(amount(15_000, 1_000_000)),
  kills: (home) => soakKills(home, amount(8, 200)),
  pipes: (home) => soakPipes(home, amount(2, 20)),
  terminal: (home) => soakTerminal(home, amount(40, 1000)),
  inspector: () => soakInspector(amount(3, 60)),
  limits: (home) => soakLimits(home),
};

const chosen = words.filter((word) => word !== '--short');
if (chosen.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Give --short, or any of: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  const home = mkdtempSync(join(tmpdir(), 'questchart-soak-'));
  const start = Date.now();
  try {
    console.log(`ok     ${name}: ${await PARTS[name](home)} (${Math.round((Date.now() - start) / 1000)} s)`);
  } catch (error) {
    console.log(`FAILED ${name}:`, error);
    process.exitCode = 1;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
