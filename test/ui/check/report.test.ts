import { findingsText } from '../../../ui/check/report.ts';

const NOTHING = { rooms: [], things: [], states: [], endings: [] };
const FOUND = {
  hasWinningEnding: true,
  winnable: true,
  walkthrough: { lines: ['win'], seed: null },
  deadEnd: true,
  deadEndPath: { lines: ['down'], seed: null },
  connected: null,
  cutOff: null,
  unreachable: NOTHING,
  states: '2',
  frozen: [],
  atRisk: [],
  stopped: null,
};
const report = (changes) => findingsText('W', { ...FOUND, ...changes }, 0);

test('a dead end is not passed off as the only one', () => {
  expect(report({})).toMatch(/1\. down +<-- .*\n {2}There may be others/);
});

test('a world that cannot be won points to what is never reached, if anything is', () => {
  const hopeless = { winnable: false, walkthrough: null, deadEndPath: { lines: [], seed: null } };
  const text = report({ ...hopeless, unreachable: { ...NOTHING, rooms: ['vault'] } });
  expect(text).toMatch(/Winnable: NO.*\n {2}What is never reached[^]*rooms: vault/);
  expect(text).not.toContain('FOUND');
  expect(report(hopeless)).not.toContain('What is never reached');
});
