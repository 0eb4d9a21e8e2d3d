import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fatalMoveIn } from '../../../../visualizations/page/workbench/fatal-move.ts';
import { standingOf } from '../../../../visualizations/page/workbench/standing.ts';
import { questchart, scratch } from '../../../support/cli.ts';
import { BROKEN, FAULTY, MENDED, saveByRenaming } from '../../../support/faulty-world.ts';
import { slowTest } from '../../../support/full.ts';
import { newReader } from '../../../support/journal-reader.ts';
import { startInspected, until } from '../../../support/running.ts';
import { openTab } from '../../../visualizations/server/client.ts';

let file, home, running, reader, tab;
afterEach(async () => {
  await running?.stop();
  running = undefined;
});

async function start(text = FAULTY, world = undefined) {
  home = scratch();
  writeFileSync((file = join(home, 'toll.yaml')), text);
  running = await startInspected(['inspect', world ?? file, '--no-open', '--seed', '7'], {
    QUESTCHART_HOME: home,
  });
  reader = newReader();
  tab = await openTab(running.address, reader.take);
  await until(() => reader.recording);
}

const workbench = () => reader.recording.workbench;
const titles = () => reader.recording.groups.map(({ title }) => title);
const checked = (version = 1) =>
  until(() => workbench().version === version && workbench().check.status !== 'running' && workbench().check);

async function type(...lines) {
  const cycle = await until(() => reader.named('turn-cycle'));
  for (const line of lines) tab.send(cycle.id, { type: 'line', line });
  await until(() => titles().at(-1) === `> ${lines.at(-1)}`);
}

async function show(words) {
  const finding = workbench().check.findings.find(({ heading }) => heading.includes(words));
  tab.send('workbench', { type: 'show', key: finding.key, version: workbench().version });
  await until(
    () => workbench().shown?.key === finding.key && titles().length === finding.path.lines.length + 1,
  );
  return fatalMoveIn(reader.recording);
}

function autosaves() {
  const folder = join(home, 'autosaves');
  return existsSync(folder)
    ? readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'))
    : [];
}

test('every sentence about the findings is in the report of the command, and it has no other', async () => {
  await start();
  const { opening, findings, neverReached, closing, status } = await checked();
  const plain = (text) =>
    text
      .replace(/\s+/g, ' ')
      .replace(/after [\d.]+ s/, '')
      .replace(/[.:]$/, '');
  const { stdout } = questchart(['check', file]);
  const said = [
    opening,
    ...findings.flatMap(({ heading, mark }) => [heading, mark ?? heading]),
    ...neverReached,
    ...closing,
  ];
  for (const sentence of said) expect(plain(stdout)).toContain(plain(sentence).replace(/, $/, ''));
  expect([status, findings.map(({ kind }) => kind)]).toEqual([
    'finished',
    ['dead end', 'dead end', 'dead end', 'win'],
  ]);
  expect(stdout).toContain('with 3 causes');
});

test('a save plays the whole game again, says what changed, and starts the check and the order afresh', async () => {
  await start();
  await type('take coin', 'east');
  await checked();
  saveByRenaming(file, MENDED.replace('Windy.', 'Calm.').replace('things:\n', '$&  ghost: {}\n'));
  const { findings } = await checked(2);
  expect(titles()).toEqual(['Opening', '> take coin', '> east']);
  expect(workbench().news.slice(0, 2)).toEqual([
    'Reloaded toll.yaml. Changed room "bridge" and puzzle "troll". Added thing "ghost".',
    'Replayed 2 lines: Bridge, turn 2.',
  ]);
  expect(workbench().warnings).toEqual([expect.stringMatching(/toll.yaml:10:3: warning: .*\n +ghost: \{\}/)]);
  expect(findings.map(({ heading }) => heading).join()).not.toContain('eaten');
  const { boxes } = await until(() => workbench().order);
  expect(boxes.flatMap(({ milestones }) => milestones.map(({ words }) => words))).toContain('troll: fed');
});

test('the fatal move is known by its rooms, by the rule that is blamed, and by the states that it closes off', async () => {
  await start();
  await checked();
  const told = ({ group, from, to, taken, closed, isBlamed }) => ({
    line: group.title,
    rooms: [from, to],
    isBlamed,
    taken: taken.map(
      ({ service, transition }) => `${service.name} ${service.machine.chart.transitions[transition].event}`,
    ),
    closed: closed.flatMap(({ service, states }) =>
      states.map((state) => service.machine.chart.states[state].key),
    ),
  });
  const unruled = { isBlamed: false, taken: [], closed: ['fed', 'paid'] };
  expect(told(await show('Pit'))).toEqual({ ...unruled, line: '> south', rooms: ['hall', 'pit'] });
  expect(told(await show('eaten'))).toEqual({ ...unruled, line: '> eat bun', rooms: ['hall', 'hall'] });
  expect(told(await show('coin'))).toEqual({
    line: '> drop coin',
    rooms: ['bridge', 'bridge'],
    isBlamed: true,
    taken: ['river try.drop'],
    closed: ['paid'],
  });
  expect(await show('walkthrough')).toBeUndefined();
  expect(reader.named('turn-cycle').value).toBe('won');
});

test('a path and what is typed after it leave the game and its autosave as they were', async () => {
  await start();
  await type('take bun', 'east');
  const saved = autosaves();
  expect(saved).toHaveLength(1);
  await checked();
  await show('Pit');
  await type('undo', 'take coin');
  expect(autosaves()).toEqual(saved);
  tab.send('workbench', { type: 'return' });
  await until(() => !workbench().shown && titles().length === 3);
  expect([titles(), reader.recording.heading.title]).toEqual([
    ['Opening', '> take bun', '> east'],
    'Toll, seed 7',
  ]);
  await type('quit');
  expect(await running.ended).toBe(0);
  expect([autosaves().length, running.stderr]).toEqual([1, expect.stringContaining('The game is saved.')]);
});

test('a save plays the path on show again, and it is marked only if the new check finds it too', async () => {
  await start();
  await checked();
  const { finding } = await show('eaten');
  saveByRenaming(file, FAULTY.replace('Windy.', 'Calm.'));
  await checked(2);
  expect(fatalMoveIn(reader.recording).group.title).toBe('> eat bun');
  saveByRenaming(file, MENDED);
  await checked(3);
  expect(reader.recording.groups.at(-1).reply.outcome).toBe('refused');
  expect([standingOf(workbench()).kind, fatalMoveIn(reader.recording)]).toEqual(['gone', undefined]);

  // A click that was made before the save.
  const other = workbench().check.findings[0];
  tab.send('workbench', { type: 'show', key: other.key, version: 2 });
  await type('look');
  expect(workbench().shown.key).toBe(finding.key);
});

test('the author keeps the place that /reach led to, through a path and a save', async () => {
  await start();
  await checked();
  tab.send(reader.named('turn-cycle').id, { type: 'line', line: '/reach troll.fed' });
  await until(() => reader.named('troll').value === 'fed');
  await show('Pit');
  saveByRenaming(file, MENDED);
  await checked(2);
  tab.send('workbench', { type: 'return' });
  await until(() => !workbench().shown && reader.named('troll') && titles().length > 1);
  expect([reader.named('troll').value, reader.recording.plan.here]).toEqual(['fed', 'bridge']);
});

test('a /reach that a save interrupts is asked again in the new world', async () => {
  await start();
  await type('/reach troll.fed');
  saveByRenaming(file, MENDED);
  await until(() => workbench().version === 2 && reader.named('troll')?.value === 'fed');
  expect(titles().at(-1)).toBe('> /reach troll.fed');
});

test('the replay waits at a /reach whose way is closed, and goes on when an edit opens one', async () => {
  await start(MENDED);
  await type('/reach troll.fed');
  await until(() => reader.named('troll').value === 'fed');
  await type('sing');
  saveByRenaming(file, MENDED.replace('did.drop', 'did.win'));
  await until(() => reader.recording.groups.at(-1)?.reply.lines[0].text.includes('cannot be reached'));
  expect(workbench().news.join()).toContain('is closed, so the replay waits there');
  saveByRenaming(file, MENDED.replace('did.drop', 'did.rub'));
  await until(() => workbench().version === 3 && titles().at(-1) === '> sing');
  expect(reader.named('troll').value).toBe('fed');
});

test('the map follows a change of name in a room that the player is not in', async () => {
  const name = 'name: { if: { carrying: coin }, then: Toll Bridge, else: Bridge }';
  await start(FAULTY.replace('description: Windy.', name));
  const names = () => reader.recording.plan.rooms.map((room) => room.name);
  await type('east', 'west');
  expect(names()).toContain('Bridge');
  await type('take coin');
  await until(() => names().includes('Toll Bridge'));
  expect(names()).not.toContain('Bridge');
});

test('a hint is worked out while the page plays on', async () => {
  await start();
  await type('hint');
  const said = () => reader.recording.groups.flatMap(({ reply }) => reply.lines.map(({ text }) => text));
  await until(() => said().at(-1).includes('Ask again'));
  expect(said().at(-2)).toBe('Thinking…');
});

test('a file that is broken at the start stops the command', () => {
  writeFileSync((file = join(scratch(), 'toll.yaml')), BROKEN);
  expect(questchart(['inspect', file, '--no-open'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/toll.yaml:6:\d+: error: .*"bridge"\?\n.*east: brigde/),
  });
});

slowTest('the last good version stays playable while the file is broken or gone', async () => {
  await start();
  writeFileSync(file, BROKEN);
  await until(() => reader.recording.loadError?.includes('brigde'));
  await type('east');
  rmSync(file);
  await until(() => reader.recording.loadError.includes('toll.yaml is gone'));
  writeFileSync(file, MENDED);
  await checked(2);
  expect([reader.recording.loadError, titles()]).toEqual([undefined, ['Opening', '> east']]);
});

test('a built-in world has no workbench, and takes no request for one', async () => {
  await start(FAULTY, 'lighthouse');
  tab.send('workbench', { type: 'return' });
  await type('look');
  expect(workbench()).toBeUndefined();
});
