import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { worldFrom } from '../../../../src/world/define.ts';
import { loadWorld } from '../../../../ui/host/games/worlds.ts';
import { MOST_PASTED_LINES } from '../../../../ui/terminal/adventure/screen.ts';
import { edited } from '../../../src/world-file/sample.ts';
import { scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { openAdventure, pane, TO_THE_CHAMBER, TO_THE_LAIR } from './playing.ts';

let screen;
const open = async (...args) => (screen = await openAdventure(...args));
const inputLine = () => screen.lines()[screen.cursor().y].slice(0, 41).trim();
const turn = () => screen.runner.game.view().turn;
const storyText = () =>
  screen
    .lines()
    .slice(1, -3)
    .map((line) => line.slice(0, 41).trim())
    .join(' ');

beforeEach(() => (process.env.QUESTCHART_HOME = scratch()));
afterEach(() => {
  screen.terminal.close();
  expect(screen.host.errors).toBe('');
});

describe('at 80×24', () => {
  test('the map keeps its boxes at the Lair', async () => {
    await open('cave');
    await screen.play(...TO_THE_LAIR);
    expect(screen.lines().join('\n')).toContain("││Cave ├┤Stone├┤Crossroads├┨Dragon's┃│");
  });

  test('the opening has a status line, the story, three side panes, an input line and hints', async () => {
    await open('cave');
    expect(screen.lines()[0]).toMatch(/^ Cave Mouth +Turn 0 {3}Score 0\/100 {3}Seed 7$/);
    expect(storyText()).toContain('Exits: east.');
    expect(pane(screen, 'Map')).toMatch(/┏@━+┓\n.*Cave Mouth ┠─\?/);
    expect(pane(screen, 'Carrying')).toBe('chocolate');
    expect(pane(screen, 'Machines')).toContain('turn-cycle ●awaitingInput');
    expect(screen.cursor()).toEqual({ x: 3, y: 22, visible: true });
    expect(screen.lines()[23]).toMatch(/F1\/\^G help.*quit/);
  });

  test('every pane follows the game, and undo takes them back', async () => {
    await open('cave');
    await screen.play(...TO_THE_LAIR);
    expect(screen.lines()[0]).toMatch(/Dragon's Lair +Turn 11/);
    expect(pane(screen, 'Carrying')).toContain('brass lantern (lit)');
    expect(pane(screen, 'Machines')).toContain('●guarding');
    await screen.play('undo');
    expect(screen.lines()[0]).toMatch(/Crossroads +Turn 10/);
    expect(pane(screen, 'Map') + pane(screen, 'Machines')).not.toMatch(/dragon/i);
  });

  test('the machines pane has the turn cycle in one row and no state ahead, and the full screen has all', async () => {
    await open('cave');
    await screen.play(...TO_THE_LAIR);
    expect(pane(screen, 'Machines')).toMatch(/^turn-cycle ●awaitingInput\nstoneroom +weak strong ●moved\n/);
    expect(pane(screen, 'Machines')).not.toMatch(/befriended|slain|unlocked/);
    await screen.press('f3');
    for (const name of ['playerActs', 'befriended', 'slain', 'unlocked'])
      expect(screen.text()).toContain(name);
  });

  test('what was seen and what the last turn changed follow undo, redo, restore and restart', async () => {
    await open('cave');
    const after = async (...lines) => {
      await screen.play(...lines);
      return /^dragon +(.*)/m.exec(pane(screen, 'Machines').replace(/\n +/g, ' '))?.[1];
    };
    expect(await after(...TO_THE_LAIR, 'score')).toBe('dozing ●guarding*');
    expect(await after('wait', 'save lair')).toBe('dozing ●guarding');
    expect(await after('give cookie to dragon')).toBe('dozing guarding ●befriended*');
    expect(await after('undo')).toBe('dozing ●guarding');
    expect(await after('redo')).toBe('dozing guarding ●befriended*');
    expect(await after('restart')).toBeUndefined();
    expect(await after('restore lair')).toBe('dozing ●guarding');
    expect(pane(screen, 'Machines')).toContain('weak strong ●moved');
    expect(pane(screen, 'Machines')).not.toContain('*');
  });

  test('no screen gives away an unvisited room or an unmet puzzle', async () => {
    await open('cave', { columns: 200, rows: 60 });
    for (const key of ['tab', 'f1', 'f2', 'f3']) {
      await screen.press(key);
      expect(screen.text()).not.toMatch(/Stone Room|Crossroads|Hoard|stoneroom|dragon|goblin|bridge|spell/i);
    }
  });

  test('the whole house shows in the map pane, with its special doors and the way the player faces', async () => {
    await open('house', { seed: '1', directions: 'relative', input: 'parser' });
    await screen.play('right', 'take key', 'ahead', 'behind', 'ahead', 'right', 'right', 'behind', 'ahead');
    expect(screen.lines()[0]).toContain('Pantry · facing west');
    expect(pane(screen, 'Map')).toMatch(/Pantry═+Kitchen─+Conser[^]*@←[^]*Dining─+Hall─+#─+Study/);
    expect(screen.lines()[1]).not.toContain('more');
  });

  test('the pane follows the player through the cave, and the full map shows all of it', async () => {
    await open('cave');
    await screen.play(...TO_THE_CHAMBER);
    expect(pane(screen, 'Map')).toContain("Wizard's");
    expect(pane(screen, 'Map')).not.toContain('Mouth');
    expect(screen.lines()[1]).toContain('more ←');
    await screen.press('f2');
    for (const word of ['Mouth', 'Storeroom', 'Hoard', 'Mine', 'Grotto', 'Bridge', 'Chamber', '@ you'])
      expect(screen.lines().slice(1).join('\n')).toContain(word);
    expect(screen.lines()[0]).not.toContain('more');
  });

  test('all seven puzzles have a line once they are met', async () => {
    await open('cave');
    await screen.play(...TO_THE_CHAMBER, 'w. w. w. take all');
    expect(pane(screen, 'Carrying').split('\n').length).toBeGreaterThan(1);
    expect(pane(screen, 'Machines').match(/^\S+ .*●/gm)).toHaveLength(8);
  });

  test('an ending shows in the story, the status line and the turn cycle', async () => {
    await open('cave');
    await screen.play('e. e. s. z. z');
    expect(storyText()).toContain('*** You have lost');
    expect(screen.lines()[0]).toContain('you have lost');
    expect(pane(screen, 'Machines')).toContain('●lost');
  });
});

describe('typing', () => {
  test('a line can be edited, and recalled', async () => {
    await open('cave');
    await screen.type('take lntern');
    await screen.press('ctrl-left', 'right', 'a');
    expect([inputLine(), screen.cursor().x]).toEqual(['> take lantern', 10]);
    await screen.press('enter');
    expect([inputLine(), turn()]).toEqual(['>', 1]);
    await screen.press('up');
    expect(inputLine()).toBe('> take lantern');
  });

  test('Tab completes a word, and lists the choices where there are several', async () => {
    await open('cave');
    await screen.type('exam\tla\t');
    expect(inputLine()).toBe('> examine lantern');
    await screen.type('\x15take \t');
    expect(screen.lines()[23]).toMatch(/^ brass +lantern$/);
    await screen.press('tab', 'tab');
    expect(inputLine()).toBe('> take lantern');
  });

  test('Tab does not find the key in the dark', async () => {
    await open('cave');
    await screen.play('e. e. s');
    await screen.type('take k\t');
    expect(inputLine()).toBe('> take k');
  });

  test('pasted lines are played in turn, and an unfinished one waits', async () => {
    await open('cave');
    await screen.paste('take lantern\r\n\r\neast\r\nmove st');
    expect([turn(), inputLine()]).toEqual([2, '> move st']);
  });

  slowTest('a paste is played only up to a limit, and says so', async () => {
    await open('cave');
    await screen.paste('z\n'.repeat(MOST_PASTED_LINES + 5));
    expect(turn()).toBe(MOST_PASTED_LINES);
    expect(storyText()).toContain('That paste was too long');
  });

  test('braces and escape codes stay text', async () => {
    await open('cave');
    await screen.paste('{bold}{|}\x1b[41m\x9b2Jx{/bold}\n');
    expect(storyText()).toContain('> {bold}{|}[41m2Jx{/bold}');
    expect(screen.written()).not.toMatch(/\[41m\x9b|\x9b/u);
  });

  test('a line of 10,000 characters gets an answer and takes no turn', async () => {
    await open('cave');
    await screen.type('x'.repeat(10_000));
    expect(inputLine()).toMatch(/^> …x{36}$/);
    await screen.press('enter');
    expect(storyText()).toMatch(/x… \S.*2,?000/);
    expect(turn()).toBe(0);
  });

  test('wide characters leave the frame straight', async () => {
    await open('cave');
    await screen.type('語😀e\u0301\r語😀');
    expect(screen.cursor().x).toBe(7);
    for (let y = 1; y < 23; y++) expect(screen.cell(79, y).character).toMatch(/[╮│┤╯]/);
  });
});

describe('the story', () => {
  test('scrolls back, and returns to its end with the next command', async () => {
    await open('cave');
    await screen.play(...TO_THE_LAIR);
    await screen.press(...Array(9).fill('pageup'));
    expect(storyText()).toMatch(/^They say/);
    expect(screen.text()).toContain('↓ more');
    await screen.play('wait');
    expect(storyText()).toContain('> wait');
    expect(screen.text()).not.toContain('↓ more');
  });

  test('shows a long answer from its top, and Enter turns the page', async () => {
    await open('cave', { rows: 16 });
    await screen.play('help');
    expect(screen.lines()[1]).toMatch(/^ > help/);
    await screen.press('enter');
    expect(storyText()).toContain('quit');
  });

  test('shows lines sent from elsewhere, without touching what is being typed', async () => {
    await open('cave');
    await screen.type('loo');
    screen.runner.game.send('east');
    await screen.settle();
    expect(storyText()).toContain('> east');
    expect([screen.lines()[0].slice(1, 11), inputLine()]).toEqual(['Stone Room', '> loo']);
  });

  test('goes on with a reloaded game, and shows notices', async () => {
    await open('cave');
    const old = screen.runner.game;
    screen.runner.swap(screen.runner.newGame(await loadWorld('house')));
    screen.runner.notify('Reloaded.\nAll is well.');
    old.send('east');
    await screen.play('north');
    expect(storyText()).toContain('Reloaded. All is well.');
    expect(storyText()).not.toContain('Stone Room');
    expect(screen.lines()[0]).toContain('Kitchen');
  });
});

describe('the other screens', () => {
  test.each([
    ['f1', 'ctrl-g', 'Help'],
    ['f2', 'ctrl-r', 'Map · Cave Mouth'],
    ['f3', 'ctrl-t', 'Machines met so far'],
  ])('%s and %s open "%s", and leave the game as it was', async (functionKey, ctrlKey, title) => {
    await open('cave');
    await screen.type('ea');
    const before = screen.text();
    for (const [opens, closes] of [
      [functionKey, 'escape'],
      [ctrlKey, ctrlKey],
    ]) {
      await screen.press(opens);
      expect(screen.lines()[0]).toBe(` ${title}`);
      await screen.press(closes);
      expect(screen.text()).toBe(before);
    }
  });

  test('"map" opens the full map, and typing the next command closes it', async () => {
    await open('cave');
    await screen.play('map');
    expect(screen.lines()[0]).toContain('Map ·');
    await screen.play('east');
    expect(screen.lines()[0]).toMatch(/Stone Room +Turn 1/);
  });

  test('a map larger than the screen scrolls, and Home finds the player again', async () => {
    await open('cave', { columns: 40, rows: 12 });
    await screen.play(...TO_THE_CHAMBER);
    await screen.press('f2', ...Array(12).fill('left'), 'up', 'up');
    expect(screen.text()).toContain('Mouth');
    await screen.press('right');
    expect(screen.text()).not.toContain('Mouth');
    await screen.press('home');
    expect(screen.text()).toContain("Wizard's");
  });

  test("the visualizer's address shows whole, on a row with nothing else to select", async () => {
    await open('cave');
    const address = `http://127.0.0.1:4000/?token=${'f'.repeat(48)}`;
    screen.runner.openVisualizer = async () => address;
    await screen.press('ctrl-o');
    await screen.shows(address);
    expect(screen.lines()[22]).toBe(address);
    expect(screen.lines()[23]).toContain('F4/^O visualizer');
  });

  test('a visualizer that cannot start says why, and the game goes on', async () => {
    await open('cave');
    screen.runner.openVisualizer = () => Promise.reject(new Error('Port 80 is taken.'));
    await screen.press('f4');
    await screen.play('east');
    expect(storyText()).toMatch(/could not start. Port 80 is taken.*Stone Room/);
  });
});

describe('leaving', () => {
  test('quit asks first, and then leaves the screen empty', async () => {
    await open('cave');
    await screen.play('quit', 'no', 'east', 'quit', 'yes');
    await screen.done;
    screen.terminal.draw();
    await screen.settle();
    expect([turn(), screen.text().trim()]).toEqual([1, '']);
  });

  test('Ctrl-D twice quits, even from an open list', async () => {
    await open('house');
    await screen.play('m');
    await screen.press('ctrl-d');
    expect(screen.runner.game.hasQuit).toBe(false);
    await screen.press('ctrl-d');
    await screen.done;
    expect(screen.runner.game.hasQuit).toBe(true);
  });
});

describe('other terminals', () => {
  test('a narrow one drops the side panes, and a large one gives them more', async () => {
    await open('cave');
    await screen.play(...TO_THE_CHAMBER);
    const before = screen.text();
    await screen.resize(79, 24);
    expect(screen.text()).not.toMatch(/Carrying|Machines|│/);
    await screen.resize(170, 56);
    expect(pane(screen, 'Map')).toMatch(/Mouth[^]*Chamber/);
    expect(pane(screen, 'Machines')).not.toContain('…');
    await screen.resize(80, 24);
    expect(screen.text()).toBe(before);
  });

  slowTest('no size, down to one cell, upsets any screen', async () => {
    await open('cave');
    await screen.play(...TO_THE_LAIR);
    const before = screen.text();
    const size = fc.tuple(fc.integer({ min: 1, max: 130 }), fc.integer({ min: 1, max: 40 }));
    for (const [columns, rows] of [[1, 1], [2, 30], [200, 1], ...fc.sample(size, 25)]) {
      await screen.resize(columns, rows);
      await screen.press(
        'pageup',
        'pagedown',
        'pagedown',
        'tab',
        'ctrl-u',
        'f1',
        'down',
        'f2',
        'left',
        'f3',
        'f3',
      );
      if (columns > 5) expect(screen.lines()[screen.cursor().y]).toMatch(/^ >/);
    }
    await screen.resize(80, 24);
    await screen.press(...Array(20).fill('pagedown'));
    expect(screen.text()).toBe(before);
  });

  test('NO_COLOR gives the same text in no colour', async () => {
    const coloured = () =>
      screen
        .lines()
        .flatMap((line, y) =>
          [...line].filter((_, x) => (screen.cell(x, y).fg ?? screen.cell(x, y).bg) !== undefined),
        );
    await open('cave');
    await screen.play(...TO_THE_LAIR);
    const text = screen.text();
    expect(coloured()).not.toEqual([]);
    screen.terminal.close();
    await open('cave', { env: { NO_COLOR: '1' } });
    await screen.play(...TO_THE_LAIR);
    expect([screen.text(), coloured()]).toEqual([text, []]);
  });
});

test("an author's names stay text in every pane", async () => {
  await open('cave');
  const name = (word) => `\x1b[41m${word}\n{bold}`;
  const world = worldFrom({
    id: 'odd',
    title: 'Odd',
    player: { in: 'a' },
    rooms: { a: { name: name('Attic') } },
    things: { b: { name: name('box'), in: 'player' } },
  });
  screen.runner.swap(screen.runner.newGame({ world: compileWorld(world) }));
  await screen.settle();
  expect(screen.lines()[0]).toContain('[41mAttic {bold}');
  expect(pane(screen, 'Map')).toContain('[41mAttic {bold}');
  expect(pane(screen, 'Carrying')).toBe('[41mbox {bold}');
});

test("a world file's warnings are posted in the story", async () => {
  const file = join(scratch(), 'world.yaml');
  writeFileSync(file, edited(['  attic:', '  tower:\n  attic:']));
  await open(file, { columns: 240, rows: 40 });
  expect(screen.lines().join('\n')).toContain('warning: The room "tower"');
});
