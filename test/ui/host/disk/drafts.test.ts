import { spawnSync } from 'node:child_process';
import fs, { readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { writeWhole } from '../../../../ui/host/disk/disk.ts';
import { draftFor } from '../../../../ui/host/disk/drafts.ts';
import { AS_TERMINAL } from '../../../support/as-terminal.ts';
import { EXECUTABLE, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';

/** Node flags with which a process kills itself when a draft is written and has yet to take its name. */
const KILLED_IN_MID_WRITE = [
  '--import',
  `data:text/javascript,import fs from 'node:fs'; fs.renameSync = fs.linkSync = () => process.kill(process.pid, 'SIGKILL')`,
];

const hiddenIn = (folder) => readdirSync(folder).filter((file) => file.startsWith('.'));
const endedPid = () => spawnSync(process.execPath, ['-e', '']).pid;

slowTest.each([
  ['a save', 'saves', (n) => ({ input: `save slot${n}` })],
  ['an autosave', 'autosaves', () => ({ input: 'z', node: AS_TERMINAL })],
  ['a transcript', 'transcripts', () => ({ input: 'script' })],
  ['a published page', '.', (n) => ({ args: ['publish', 'race', '--out', `${n}.html`] })],
])(
  '%s that is killed leaves no file under its name, and its draft goes at the next write',
  (_, where, how) => {
    const home = scratch();
    function run(n, killing) {
      const { input = '', node = [], args = ['play', 'cave', '--plain'] } = how(n);
      const options = { input, cwd: home, env: { ...process.env, QUESTCHART_HOME: home } };
      return spawnSync(process.execPath, [...node, ...killing, EXECUTABLE, ...args], options).status;
    }
    for (const n of [1, 2]) expect(run(n, KILLED_IN_MID_WRITE)).not.toBe(0);
    expect(readdirSync(join(home, where))).toEqual([expect.stringMatching(/\.tmp$/)]);
    expect(run(3, [])).toBe(0);
    expect(hiddenIn(join(home, where))).toEqual([]);
  },
);

test("a live process's draft, another machine's recent one, and other programs' files stay", () => {
  const [folder, ended] = [scratch(), endedPid()];
  const draftOf = (pid) => basename(draftFor(join(scratch(), 'x'))).replace(/\d+(?=\.tmp$)/, pid);
  const kept = [
    draftOf(process.ppid),
    `.map.svg.${ended}.tmp`,
    `.questchart-far_away-${ended}.tmp`,
    `.notes.txt.${ended}.tmp`,
  ];
  const removed = ['.questchart-far_away-1.tmp', draftOf(ended)];
  for (const file of [...kept, ...removed]) writeFileSync(join(folder, file), '');
  utimesSync(join(folder, removed[0]), 0, 0);
  writeWhole(join(folder, 'map.svg'), 'new');
  expect(hiddenIn(folder).sort()).toEqual(kept.sort());
});

test('without hard links, a fresh file is still written, and still replaces none', () => {
  const path = join(scratch(), 'walk.txt');
  const link = jest.spyOn(fs, 'linkSync').mockImplementation(() => {
    throw Object.assign(new Error('EPERM'), { code: 'EPERM' });
  });
  writeWhole(path, 'first', { fresh: true });
  expect(() => writeWhole(path, 'second', { fresh: true })).toThrow('already there');
  link.mockRestore();
  expect(readFileSync(path, 'utf8')).toBe('first');
});
