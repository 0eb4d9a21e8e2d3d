import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, questchart, scratch } from '../../support/cli.ts';

function millWith(lines = []) {
  const cwd = scratch();
  copyFileSync('test/fixtures/worlds/mill.yaml', join(cwd, 'mill.yaml'));
  writeFileSync(join(cwd, 'walk.txt'), lines.map((line) => `> ${line}\n`).join(''));
  const edit = (from, to) =>
    writeFileSync(join(cwd, 'mill.yaml'), readFileSync(join(cwd, 'mill.yaml'), 'utf8').replace(from, to));
  return { cwd, edit, run: (command, input) => questchart(command.split(' '), { cwd, input }) };
}

test.each([
  [' --author', 'Loft'],
  [' --watch', 'Loft'],
  ['', 'Yard'],
])('after /reach, play%s is in the %s', (flag, room) => {
  const { stdout } = millWith().run(`play mill.yaml --json${flag}`, '/reach loft\n');
  expect(jsonLines(stdout).at(-1).room).toBe(room);
});

test.each(['--author', '--watch'])('/show gives lines of the file with %s', (flag) => {
  expect(millWith().run(`play mill.yaml ${flag}`, '/show chain\n').stdout).toMatch(
    /line \d+, hoist: try.climb/,
  );
});

test('test --update writes the way that /reach took, and check takes that as a walkthrough', () => {
  const { cwd, run } = millWith(['take wheat', '/show hopper', '/reach loft', 'fill hopper']);
  run('test mill.yaml walk.txt --update');
  expect(readFileSync(join(cwd, 'walk.txt'), 'utf8')).toMatch(
    /line \d+, grind[^]*@played \[\{"verb"[^]*You have won/,
  );
  expect(run('test mill.yaml walk.txt').status).toBe(0);
  expect(JSON.parse(run('check mill.yaml --walkthrough walk.txt --json').stdout).winnable).toBe(true);
});

test.each(['/go loft', '/get hook', '/state hoist.hooked'])(
  'check refuses a walkthrough with "%s"',
  (cheat) => {
    const { run } = millWith([cheat, '/reach flour']);
    expect(run('check mill.yaml --walkthrough walk.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`walk.txt:1:1: "${cheat}" does what no player can`),
    });
  },
);

test('check refuses a walkthrough that restores a cheated save of turn 0', () => {
  const { cwd, run } = millWith();
  run('play mill.yaml --author', `/go loft\n/get wheat\nsave ${join(cwd, 'cheat.json')}\n`);
  const save = JSON.stringify(JSON.parse(readFileSync(join(cwd, 'cheat.json'), 'utf8')));
  writeFileSync(join(cwd, 'walk.txt'), `> restore cheat\n@save ${save}\n> fill hopper\n`);
  expect(run('check mill.yaml --walkthrough walk.txt')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('must play from the start'),
  });
});

test.each(['', 'messages: { ending.won: THE END }\n'])(
  'test says that a transcript no longer wins, given %j',
  (messages) => {
    const { run, edit } = millWith(['take nail and wheat', 'north', 'fix chain', 'up', 'fill hopper']);
    edit('player:', `${messages}player:`);
    expect(run('test mill.yaml walk.txt --update').stdout).not.toContain('no longer');
    edit('You pin the chain.', 'Pinned.');
    expect(run('test mill.yaml walk.txt').stdout).not.toContain('no longer');
    edit('[hook, nail]', 'hook');
    for (const flag of ['', ' --update'])
      expect(run(`test mill.yaml walk.txt${flag}`).stdout).toContain(
        'walk.txt used to win the game, and no longer wins. The first command that now fails is "fix chain"',
      );
  },
);
