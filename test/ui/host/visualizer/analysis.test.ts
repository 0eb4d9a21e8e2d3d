import { cave } from '../../../../machines/worlds/cave.ts';
import { house } from '../../../../machines/worlds/house.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';
import { readWorld } from '../../../../src/world-file/read.ts';
import { analyse } from '../../../../ui/host/visualizer/analysis.ts';
import { FAULTY } from '../../../support/faulty-world.ts';
import { until } from '../../../support/running.ts';

jest.mock('../../../../ui/host/package-files.ts', () => ({ packageFile: (path) => `./${path}` }));

function started(definition, seconds = undefined) {
  const told = [];
  const stop = analyse(compileWorld(definition), (news) => told.push(news), seconds);
  return {
    told,
    stop,
    over: () => until(() => told.find(({ check }) => check && check.status !== 'running')?.check),
  };
}

test('findings come before the end, and no verdict does', async () => {
  const { told, stop, over } = started(readWorld(FAULTY, 'toll.yaml').definition);
  expect(await over()).toMatchObject({ status: 'finished', verdict: 'failed' });
  stop();
  const early = told.flatMap(({ check }) => (check?.status === 'running' ? check : []));
  expect([early[0].findings, early.at(-1).findings.length]).toEqual([[], 4]);
  expect(early.filter(({ verdict, closing }) => verdict || closing.length > 0)).toEqual([]);
});

test('a check that runs out of time is inconclusive', async () => {
  const { stop, over } = started(house, 0.01);
  const { status, verdict, closing } = await over();
  stop();
  expect([status, verdict, closing.at(-1)]).toEqual([
    'stopped',
    'inconclusive',
    expect.stringContaining('stopped early'),
  ]);
});

test('once stopped it tells nothing more, not even that its thread has gone', async () => {
  const old = started(cave);
  old.stop();
  const next = started(readWorld(FAULTY, 'toll.yaml').definition);
  await next.over();
  next.stop();
  expect(old.told).toHaveLength(1);
});
