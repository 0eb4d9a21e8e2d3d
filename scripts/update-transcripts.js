// Writes the games' present answers into the transcripts of every built-in world. Read the diff afterwards.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

for (const entry of readdirSync('test/transcripts', { withFileTypes: true })) {
  if (!entry.isDirectory()) continue;
  const args = ['test', entry.name, `test/transcripts/${entry.name}`, '--update', '--coverage'];
  const { status } = spawnSync(process.execPath, ['dist/questchart.js', ...args], { stdio: 'inherit' });
  if (status !== 0) process.exitCode = 1;
}
