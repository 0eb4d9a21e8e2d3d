import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { SHIPPED_WORLDS } from '../../../../ui/host/games/worlds.ts';
import { runMenu } from '../../../../ui/terminal/start-menu/loop.ts';
import { questchart, scratch } from '../../../support/cli.ts';
import { openHeadless } from '../../../support/headless.ts';

const RACE = SHIPPED_WORLDS.length + 1;
const CONTINUE = RACE + 1;

describe('on the full screen', () => {
  let screen, done;
  const chosen = () => screen.lines().find((line) => line.includes('▸'));

  beforeEach(async () => {
    process.env.QUESTCHART_HOME = scratch();
    screen = openHeadless();
    done = runMenu(screen.terminal);
    await screen.settle();
  });
  afterEach(() => screen.terminal.close());

  async function playAndLeave() {
    await screen.type('2east\rquit\ryes\r');
    await screen.shows(/You left The Cave at turn 1 \(seed \d+\)/);
  }

  test('the menu offers the worlds, the race and continuing, with nothing cut short', () => {
    expect(screen.text()).toMatch(
      /questchart[^]*1 {2}The House[^]*2 {2}The Cave[^]*Balloon Race[^]*Continue/,
    );
    expect(screen.text()).not.toContain('…');
  });

  test('arrows choose, round the ends too, and Enter starts', async () => {
    await screen.press('up');
    expect(chosen()).toContain('Continue');
    await screen.press('down', 'down', 'enter');
    await screen.shows(/Cave Mouth +Turn 0/);
  });

  test('quitting a game returns to the menu, which can continue it', async () => {
    await playAndLeave();
    expect(screen.text()).toMatch(/Continue: The Cave +Stone Room, turn 1, just now/);
    await screen.press(`${CONTINUE}`);
    await screen.shows(/Stone Room +Turn 1/);
  });

  test('a game that cannot be continued says why, and the menu stays', async () => {
    await playAndLeave();
    const folder = join(process.env.QUESTCHART_HOME, 'autosaves');
    for (const file of readdirSync(folder)) rmSync(join(folder, file));
    await screen.press(`${CONTINUE}`);
    await screen.shows('No unfinished game yet');
    expect(screen.text()).toMatch('Cannot read');
  });

  test('every unfinished game can be reached, past the four newest', async () => {
    await screen.type('2east\r');
    for (let game = 0; game < 25; game++) await screen.type('restart. z\r');
    await screen.type('quit\ryes\r');
    await screen.shows('Older games');
    expect(screen.text()).not.toContain('Stone Room');
    await screen.press('end', 'enter');
    await screen.press('end');
    expect(chosen()).toMatch(/Continue: The Cave/);
    expect(screen.text()).toMatch(/Stone Room, turn 1/);
  });

  test('the race starts from the menu and returns to it', async () => {
    await screen.press(`${RACE}`);
    await screen.shows(/seed \d+ · step/);
    await screen.press('m');
    await screen.shows('every rule is a statechart');
    expect(chosen()).toContain('Race');
  });

  test('the choice stays in sight on a small screen', async () => {
    await screen.press('end');
    for (const [columns, rows] of [
      [1, 1],
      [50, 12],
      [30, 6],
      [20, 3],
    ]) {
      await screen.resize(columns, rows);
      if (columns > 1) expect(chosen()).toContain('Continue');
    }
  });

  test('q quits', async () => {
    await screen.press('q');
    await expect(done).resolves.toBeUndefined();
  });
});

describe('without a terminal', () => {
  test.each([[[]], [['--plain']]])('questchart %j lists the choices, and ends with its input', (args) => {
    const { status, stdout, stderr } = questchart(args);
    expect([status, stderr]).toEqual([0, '']);
    expect(stdout).toMatch(/^1 - The House.*\n2 - The Cave[^]*Balloon Race[^]*Q - quit\n$/m);
    expect(stdout).not.toContain('\x1b');
  });

  test('a number or a name starts a game, and quit returns to the list', () => {
    const { status, stdout } = questchart([], { input: '2\neast\nquit\n HOUSE \nnorth\n' });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Stone Room[^]*Q - quit[^]*Kitchen/);
  });

  test('a wrong answer is asked again', () => {
    const { stdout } = questchart([], { input: '99\ncav\nrace\nq\n2\n' });
    expect(stdout).toMatch(/Type a number from 1 to \d[^]*Did you mean "?cave[^]*race is over/i);
    expect(stdout).not.toContain('Cave Mouth');
  });

  test('a mistyped command is still an error with a suggestion', () => {
    expect(questchart(['paly'])).toMatchObject({ status: 2, stderr: expect.stringContaining('play') });
  });
});
