import { CheckReport } from '../../../../ui/cli/check/report.ts';

const NOTHING = { rooms: [], things: [], states: [], endings: [] };
const PIT = {
  key: 'pit',
  cause: 'the player enters the Pit',
  things: [],
  path: { lines: ['down'], seed: null },
  isLastMoveFatal: true,
};
const FOUND = {
  hasWinningEnding: true,
  winnable: true,
  walkthrough: { lines: ['win'], seed: null },
  deadEnd: true,
  deadEnds: [PIT],
  provedDepth: null,
  intended: [],
  unreachable: NOTHING,
  isSurveyed: true,
  states: '2',
  wanderers: [],
  atRisk: [],
  isFrozen: false,
  isWhole: true,
  endings: [],
  stopped: null,
};
const report = (changes, depth) => new CheckReport('W', depth).end({ ...FOUND, ...changes }, 0);

test('each finding is printed once, as it comes', () => {
  const printing = new CheckReport('W');
  const early = { ...FOUND, deadEnd: null, deadEnds: [] };
  const pieces = [printing.news(early), printing.news(early), printing.news(FOUND), printing.end(FOUND, 0)];
  expect(pieces.map((piece) => piece.split(/[:\n]/)[0])).toEqual(['W', '', 'Dead end 1', 'Never reached']);
  expect(pieces.join('')).toBe(report({}));
});

test('dead ends are passed off as all there are only after a whole search', () => {
  expect(report({})).not.toContain('may be others');
  expect(report({ isWhole: false })).toContain('may be others');
});

test('a last move is called fatal only if it is known to be', () => {
  expect(report({})).toMatch(/down +<-- after this/);
  expect(report({ deadEnds: [{ ...PIT, isLastMoveFatal: false }] })).toMatch(
    /down +<-- by now, if not sooner/,
  );
});

test('a check that finds nothing and cannot finish says how far it proved', () => {
  const partial = { deadEnd: null, deadEnds: [], provedDepth: 2, states: null, isWhole: false };
  expect(report(partial)).toMatch(/rules out any that comes of two things[^]*Inconclusive, after/);
  expect(report(partial, 2)).toContain('No fault found');
  expect(report(partial, 3)).toContain('Inconclusive, after');
});

test('a world that cannot be won points to what is never reached, if anything is', () => {
  const hopeless = { winnable: false, walkthrough: null };
  const text = report({ ...hopeless, unreachable: { ...NOTHING, rooms: ['vault'] } });
  expect(text).toMatch(/Winnable: NO[^]*rooms: vault[^]*where play is held up/);
  expect(text).not.toContain('FOUND');
  expect(report(hopeless)).not.toContain('held up');
});

test('a check that is cut short says what it was doing, and nothing of people whom it has not looked at', () => {
  const text = report({
    ...{ winnable: null, walkthrough: null, deadEnd: null, deadEnds: [], wanderers: ['the thief'] },
    ...{ stopped: 'it was interrupted', stage: 'reading the rules', isWhole: false },
  });
  expect(text.replace(/\s+/g, ' ')).toContain('while reading the rules: it was interrupted.');
  expect(text).not.toContain('thief');
});

test("a win alone is one seed's, and says nothing of what else wanderers may do", () => {
  const known = { deadEnd: null, deadEnds: [], wanderers: ['the thief'] };
  expect(report({ ...known, isWhole: false })).not.toContain('thief');
  expect(report({ ...known, deadEnd: false })).toContain('whatever the thief may');
});
