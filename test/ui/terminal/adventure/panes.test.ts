import fc from 'fast-check';
import { textWidth } from '../../../../src/util/text-width.ts';
import { machineLines } from '../../../../ui/terminal/adventure/panes/machines.ts';
import { sidePanes } from '../../../../ui/terminal/adventure/panes/side.ts';
import { painter } from '../../../../ui/terminal/kit/text.ts';
import { textMap } from '../../../../visualizations/floor-plan/text.ts';
import { slowTest } from '../../../support/full.ts';
import { TANGLE } from '../../../visualizations/floor-plan/plans.ts';

const plain = (text) => text;
/** `+` is active, `!` changed too, and `?` never seen. */
const state = (name, ...states) => ({
  name: name.replace(/[+!?]/, ''),
  active: /[+!]/.test(name),
  changed: name.includes('!'),
  seen: !name.includes('?'),
  states,
});
const machine = (name, movedAt) => ({
  name,
  movedAt,
  states: [state('locked'), state('unlocked+', state('closed'), state('open!')), state('smashed?')],
});
const MACHINES = [machine('turn', 0), machine('old', 1), machine('new', 3), machine('mid', 2)];

test('with room, a machine lists the states that it has been in, and marks the current and the changed', () => {
  expect(machineLines([machine('chest', 0)], 60, 1, plain).lines).toEqual([
    'chest locked ●unlocked (closed ●open*)',
  ]);
});

test('spare lines go to the machine that moved last, and the others are cut short', () => {
  expect(
    machineLines([{ name: 'top', states: [state('on+')] }, ...MACHINES.slice(1)], 24, 5, plain).lines,
  ).toEqual([
    'top ●on',
    'old … ●unlocked (●open*)',
    'new locked ●unlocked',
    '    (closed ●open*)',
    'mid … ●unlocked (●open*)',
  ]);
});

test('with too few lines, the machine that moved longest ago is left out and counted', () => {
  const { lines, hidden } = machineLines(MACHINES, 24, 3, plain);
  expect([lines.map((line) => line.split(' ')[0]), hidden]).toEqual([['turn', 'new', 'mid'], 1]);
});

slowTest('the side panes fill their place exactly, however much they hold', () => {
  const names = fc.array(fc.string({ unit: fc.constantFrom('a', ' ', '語', 'lantern') }), {
    maxLength: 30,
    size: 'max',
  });
  const size = fc.record({
    width: fc.integer({ min: 38, max: 100 }),
    height: fc.integer({ min: 14, max: 60 }),
  });
  fc.assert(
    fc.property(names, names, size, (carrying, machines, size) => {
      const contents = { map: textMap(TANGLE), carrying, machines: machines.map(machine) };
      expect(sidePanes(contents, size, painter(true)).map(textWidth)).toEqual(
        Array(size.height).fill(size.width),
      );
    }),
  );
});
