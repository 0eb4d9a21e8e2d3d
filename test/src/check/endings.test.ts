// Each winning ending has its own walkthrough and its own ways to be lost.
import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { overallVerdict } from '../../../src/check/common/findings.ts';
import { CheckReport } from '../../../ui/cli/check/report.ts';
import { followed, hinted } from '../../support/hints.ts';
import { worldOf } from '../../support/world-of.ts';

const picnic = () =>
  worldOf(`
player: { in: kitchen }
rooms: { kitchen: { exits: { east: meadow } }, meadow: {} }
things: { tart: { in: kitchen, bites: 1 } }
endings: { shared: { outcome: won, text: Shared. }, dozed: { outcome: won, text: Dozed. } }
puzzles:
  - id: picnic
    on:
      did.drop: { guard: { thingIs: tart, inRoom: meadow }, actions: { end: shared } }
      did.jump: { actions: { end: dozed } }
`);
const checked = (options) => check(picnic(), startTurnCycle, new Budget(), options);

test('what closes off one ending is reported, and is no fault while another is open', () => {
  const findings = checked();
  expect(overallVerdict(findings)).toBe('passed');
  expect(findings.endings).toMatchObject([
    {
      id: 'shared',
      walkthrough: { lines: ['take tart', 'east', 'drop tart'] },
      lostBy: [{ cause: 'the tart is eaten' }],
    },
    { id: 'dozed', walkthrough: { lines: ['jump'] }, lostBy: [], isComplete: true },
  ]);
  expect(new CheckReport('W').end(findings, 0)).toContain('"shared" is closed off when the tart is eaten');
});

test('it is a fault where only that ending counts', () => {
  const findings = checked({ ending: 'shared' });
  expect([overallVerdict(findings), findings.deadEnds]).toMatchObject([
    'failed',
    [{ cause: 'the tart is eaten' }],
  ]);
});

test('hints aim at the first ending in the file, and say when that has been lost', () => {
  expect(followed(hinted(picnic())).typed).toEqual(['take tart', 'east', 'drop tart']);
  const game = hinted(picnic());
  game.send('eat tart');
  const { said, typed } = followed(game);
  expect([said, typed]).toEqual([expect.stringContaining('better ending'), ['jump']]);
});
