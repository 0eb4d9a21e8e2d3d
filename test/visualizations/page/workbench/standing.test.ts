import { standingOf } from '../../../../visualizations/page/workbench/standing.ts';

const shown = { key: 'pit', path: { lines: ['down'], seed: '1' } };
const byPath = (path) => ({ ...shown, path: { ...shown.path, ...path } });

test.each([
  ['current', 'running', [byPath({})]],
  ['moved', 'finished', [byPath({ lines: ['wait', 'down'] })]],
  ['moved', 'finished', [byPath({ seed: '2' })]],
  ['awaited', 'running', [{ ...shown, key: 'other' }]],
  ['gone', 'finished', []],
  ['undecided', 'stopped', []],
  ['undecided', 'broken', []],
])('a path is %s where the check is %s with %j', (kind, status, findings) => {
  expect(standingOf({ shown, check: { status, findings } }).kind).toBe(kind);
});
