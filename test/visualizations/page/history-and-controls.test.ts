import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { WebSocket } from 'ws';
import { ForeignApp } from '../../../inspector/adapters/apps/foreign-app.ts';
import { watchGame } from '../../../inspector/adapters/games/watch-game.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { OUTSIDE } from '../../../inspector/journal/protocol.ts';
import { house } from '../../../machines/worlds/house.ts';
import { startServer } from '../../../visualizations/server/server.ts';
import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';
import { describeWith } from '../../support/programs.ts';
import { project } from '../../support/project.ts';
import { startInspected, until } from '../../support/running.ts';
import { activeStates, eventually, sees, textOf } from './reading.ts';

describeWith('Chromium', CHROMIUM, 'the page', () => {
  let browser, page, complaints, stop;
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await page.close();
    await stop();
    expect(complaints).toEqual([]);
  });

  const open = async (address) =>
    ({ page, complaints } = await openPage(browser, address, { viewport: { width: 1280, height: 720 } }));
  async function serve(journal) {
    const server = await startServer({ journal, folder: 'dist/page', port: 0 });
    stop = () => server.close();
    await open(server.pageAddress);
  }
  async function run(...args) {
    const running = await startInspected([...args, '--no-open']);
    stop = running.stop;
    await open(running.address);
    return running;
  }
  const button = (name) => page.getByRole('button', { name, exact: true });
  async function openSavedHistory() {
    const [download] = await Promise.all([page.waitForEvent('download'), page.locator('a.history').click()]);
    const path = `${scratch()}/history.html`;
    await download.saveAs(path);
    await page.close();
    await open(pathToFileURL(path).href);
  }

  /** A parent with a child, which note the events that the page sends them. */
  function family(journal) {
    const [app, sent] = [new ForeignApp(journal), []];
    const start = (name, parent = undefined) =>
      app.register({
        session: name,
        name,
        parent,
        definition: JSON.stringify({ id: name, initial: 'a', on: { POKE: {} }, states: { a: {} } }),
        snapshot: { value: 'a' },
        send: ({ type }) => sent.push(`${type} to ${name}`),
      });
    const move = (name, type = 'TICK') =>
      app.record(name, [{ event: { type }, to: 'a', considered: [], weight: 1, sender: OUTSIDE }]);
    start('boss');
    start('kid', 'boss');
    return { app, sent, start, move };
  }

  describe('and its history', () => {
    slowTest('hold a whole game after a reload, and in the saved file', async () => {
      const game = await run('play', 'lighthouse', '--inspect', '--seed', '7');
      const lines = readFileSync('test/transcripts/lighthouse/sightseeing.txt', 'utf8').match(/(?<=^> ).*/gm);
      lines.forEach(game.type);
      const turns = () => page.locator('.passage').count();
      await eventually(turns, lines.length + 1);
      for (const reopen of [() => page.reload(), openSavedHistory]) {
        await reopen();
        await eventually(turns, lines.length + 1);
        await sees(page, '.chunk:first-child > :first-child', 'November, 1926');
        expect(await page.locator('.missing').count()).toBe(0);
        await page.locator('.rows').evaluate((rows) => rows.scrollTo(0, 0));
        await sees(page, '.row.group', 'Opening');
      }
    });

    slowTest('offer the turns that the story does not draw, and say which were dropped', async () => {
      const [journal, game] = [new Journal(1_200_000), newGame(house)];
      watchGame(journal, game);
      await serve(journal);
      for (let turn = 0; turn < 1500; turn++) game.send('wait');
      const { groups, steps } = JSON.parse(journal.catchUp()[0]).dropped;
      const counted = (count) => count.toLocaleString('en');
      await sees(page, '.timeline .missing', `The first ${counted(steps)} steps were dropped`);
      const drawn = await until(async () => {
        const count = await page.locator('.passage').count();
        return count > 100 && count;
      });
      await button(`${1501 - groups - drawn} earlier replies…`).click();
      await sees(page, '.log .missing', `The first ${counted(groups)} replies were dropped`);
      expect(await page.locator('.passage').count()).toBe(1501 - groups);
      await page.locator('.log').evaluate((log) => log.scrollTo(0, 0));
    });

    slowTest('say that a new race has taken the place of the last, in the saved file too', async () => {
      await run('inspect', 'race');
      await button('step').click();
      await button('new race').click();
      await sees(page, '.timeline .missing', 'Earlier races are not kept');
      await openSavedHistory();
      await sees(page, '.timeline .missing', 'Earlier races are not kept');
    });

    slowTest(
      'say what the messages and the list of machines lack, and work out no past from it',
      async () => {
        const journal = new Journal(5000);
        const { app, start, move } = family(journal);
        move('boss', 'FIRST');
        await serve(journal);
        await page.locator('.row.step').click();
        for (let n = 0; n < 30; n++) {
          app.stop('kid');
          start('kid', 'boss');
          move('kid');
          await new Promise(setImmediate);
        }
        await sees(page, '.timeline .missing', 'steps were dropped');
        await button('Step back').last().click();
        await sees(page, '.notice', 'does not go back that far');
        await page.reload();
        await button('Messages').click();
        await sees(page, '.sequence .missing', 'steps were dropped');
        await sees(page, '.machines .missing', '30 ended actors are not listed');
      },
    );

    slowTest('tell a later tab why an app was disconnected', async () => {
      const inspector = await run('inspect');
      const [, url] = await until(() => /^Connect apps to: (\S+)\n/m.exec(inspector.stderr));
      const app = new WebSocket(url).on('open', () => app.send('hello'));
      await once(app, 'close');
      await page.reload();
      await sees(page, '.row.group', 'An app was disconnected: it sent something that is not JSON');
    });
  });

  slowTest('says how much of a large map it draws', async () => {
    const room = (n) => [`r${n}`, { name: `Room ${n}`, exits: n < 199 ? { east: `r${n + 1}` } : {} }];
    const rooms = Object.fromEntries(Array.from({ length: 200 }, (_, n) => room(n)));
    const journal = new Journal();
    watchGame(
      journal,
      newGame({ format: house.format, id: 'long', title: 'Long', player: { in: 'r0' }, rooms }),
    );
    await serve(journal);
    await sees(page, '.map', 'The nearest 150 of 200 rooms.');
  });

  slowTest('has a button for every event that the state accepts, however many', async () => {
    const journal = new Journal();
    const on = Object.fromEntries(Array.from({ length: 65 }, (_, n) => [`E${n}`, {}]));
    const definition = JSON.stringify({ id: 'm', on });
    new ForeignApp(journal).register({ session: 'm', definition, snapshot: {}, send() {} });
    await serve(journal);
    await sees(page, '.console', 'E63 E64');
  });

  describe('sends an event to the actor that it named', () => {
    const addressee = () => textOf(page, '.console b');

    slowTest('while the overview follows others', async () => {
      const journal = new Journal();
      const { app, sent, start, move } = family(journal);
      await serve(journal);
      await page.getByLabel('Another event').fill('HAL');
      move('kid');
      await sees(page, 'main h2', 'kid');
      await page.keyboard.type('T\n');
      start('other');
      move('other');
      await sees(page, 'main h2', 'other');
      await button('POKE').click();
      await eventually(() => sent, ['HALT to boss', 'POKE to boss']);

      await page.mouse.click(640, 20);
      app.stop('boss');
      await eventually(addressee, 'other');
    });

    slowTest('or to none if that ends, until another of its name starts', async () => {
      const journal = new Journal();
      const { app, sent, start } = family(journal);
      await serve(journal);
      await page.locator('.machines button', { hasText: 'kid' }).click();
      await eventually(addressee, 'kid');
      await page.getByLabel('Another event').fill('HALT');
      await page.keyboard.press('Escape');
      app.stop('kid');
      await sees(page, '.console', 'kid has ended');
      await page.getByLabel('Another event').press('Enter');
      start('kid', 'boss');
      await button('Send').click();
      await eventually(() => sent, ['HALT to kid']);
    });

    slowTest('and a click acts on what was under it when it was pressed', async () => {
      const journal = new Journal();
      const { move } = family(journal);
      await serve(journal);
      await button('Mermaid').hover();
      await page.mouse.down();
      move('kid');
      const other = await openPage(browser, page.url());
      await sees(other.page, 'main h2', 'kid');
      await other.page.close();
      const [download] = await Promise.all([page.waitForEvent('download'), page.mouse.up()]);
      expect(download.suggestedFilename()).toMatch(/^boss\./);
      await sees(page, 'main h2', 'kid');
    });
  });

  describe('says that it shows an earlier version', () => {
    async function saysSo(error) {
      await sees(page, '.load-error', error);
      expect(await textOf(page, 'main .outdated')).toBe('earlier version');
    }
    const marks = () => page.locator('.load-error, .outdated').count();

    slowTest(
      'of a module, through clicks, in a new tab and in the saved history, until it loads',
      async () => {
        const source = (last) => `import { createMachine } from 'xstate';
        export const m = createMachine({ id: 'm', initial: 'a', states: { a: { on: { GO: 'b' } }, b: ${last} } });`;
        const { path, write } = project({ 'm.ts': source('{}') });
        const { address } = await run('inspect', path('m.ts'));
        write('m.ts', source('{'));
        await saysSo('m.ts:2');
        await button('GO').click();
        await eventually(() => activeStates(page), ['b']);
        await saysSo('m.ts:2');
        await openSavedHistory();
        await saysSo('m.ts:2');
        await page.close();
        await open(address);
        await saysSo('m.ts:2');
        expect(await textOf(page, 'header .link')).toContain('Earlier version');
        write('m.ts', source('{ type: "final" }'));
        await eventually(marks, 0);
      },
    );

    slowTest('of a watched world', async () => {
      const file = `${scratch()}/world.yaml`;
      const world = readFileSync('test/fixtures/transcripts/shed.yaml', 'utf8');
      writeFileSync(file, world);
      await run('play', file, '--watch', '--inspect');
      await until(() => page.locator('.passage').count());
      writeFileSync(file, `${world}\nrooms: [`);
      await saysSo('world.yaml');
      writeFileSync(file, world);
      await eventually(marks, 0);
    });
  });
});
