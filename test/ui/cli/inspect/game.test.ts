import { cave } from '../../../../machines/worlds/cave.ts';
import { house } from '../../../../machines/worlds/house.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { GameRunner } from '../../../../ui/host/games/runner.ts';
import { withVisualizer } from '../../../../ui/host/visualizer/with-visualizer.ts';
import { newReader } from '../../../support/journal-reader.ts';
import { until } from '../../../support/running.ts';
import { openTab } from '../../../visualizations/server/client.ts';

jest.mock('../../../../ui/host/package-files.ts', () => ({ packageFile: (path) => `./${path}` }));

test('a visualizer opened in mid-game starts from there, follows a swapped game, and closes with the runner', async () => {
  const runner = new GameRunner({ world: compileWorld(cave) }, { mode: 'pipe', seed: '7' });
  const reader = newReader();
  const { tab } = await withVisualizer(runner, { open: false }, async () => {
    const old = runner.game;
    old.send('eat chocolate');
    const address = await runner.openVisualizer();
    expect(await runner.openVisualizer()).toBe(address);
    const tab = await openTab(address, reader.take);
    await until(() => reader.recording?.groups.length === 1);
    expect(reader.named('stoneroom').value).toBe('strong');

    runner.swap(runner.newGame({ world: compileWorld(house) }));
    old.send('wait');
    await until(() => reader.recording.heading.title.startsWith(house.title) && reader.named('turn-cycle'));
    tab.send(reader.named('turn-cycle').id, { type: 'line', line: 'east' });
    await until(() => reader.recording.plan.here === 'hall');
    expect(reader.recording.groups.map(({ title }) => title)).toEqual(['Opening', '> east']);
    return { tab };
  });
  expect(await tab.closed).toBe(1001);
});

test('a watched world that does not load is said to every tab, until it does', async () => {
  const runner = new GameRunner({ world: compileWorld(house) }, { mode: 'pipe', seed: '7' });
  const reader = newReader();
  await withVisualizer(runner, { open: false }, async () => {
    runner.setLoadError('line 3');
    await openTab(await runner.openVisualizer(), reader.take);
    await until(() => reader.recording);
    expect(reader.recording.loadError).toBe('line 3');
    runner.setLoadError(undefined);
    await until(() => reader.recording.loadError === undefined);
  });
});
