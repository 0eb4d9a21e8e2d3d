// `npm run mutate`: spoils each machine in every small way, and expects that machine's own tests to notice.
import * as fastCheck from 'fast-check';
import * as xstate from 'xstate';
import * as library from '../../library/index.ts';
import * as balloon from '../../machines/balloon.ts';
import * as race from '../../machines/race.ts';
import * as turnCycle from '../../machines/turn-cycle.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { firstFailure } from '../support/first-failure.ts';
import { mutantsOf } from './mutants.ts';

// XState reports an actor's error from a timer, and a mutant's errors are expected.
jest.useFakeTimers();

const SHARED = { xstate, 'fast-check': fastCheck };

function puzzleSubject(config) {
  const modulesWith = (mutant) => {
    const puzzles = library.cave.puzzles.map((other) => (other === config ? mutant : other));
    // A mutant that could not even be built would fail every test, and prove nothing about them.
    const cave = library.defineWorld({ ...library.cave, puzzles });
    compileWorld(cave);
    return { '../../library/index.ts': { ...library, cave } };
  };
  return { id: config.id, config, file: `../machines/puzzles/${config.id}.test.ts`, modulesWith };
}

function actorSubject(exports, name) {
  const { id, config, implementations } = exports[name];
  const modulesWith = (mutant) => {
    // A mutant's `always` transitions may go round for ever.
    const machine = xstate.createMachine({ ...mutant, options: { maxIterations: 50 } }, implementations);
    return { [`../../machines/${id}.ts`]: { ...exports, [name]: machine } };
  };
  return { id, config, file: `../machines/${id}.test.ts`, modulesWith };
}

test.each([
  ...library.cave.puzzles.map(puzzleSubject),
  actorSubject(turnCycle, 'turnCycle'),
  actorSubject(balloon, 'balloon'),
  actorSubject(race, 'race'),
])(
  'no mutant of $id survives its tests',
  ({ id, config, file, modulesWith }) => {
    const failureWith = (mutant) => firstFailure(file, { ...SHARED, ...modulesWith(mutant) });
    expect(failureWith(config)).toBeUndefined();
    const mutants = mutantsOf(config);
    const survivors = mutants.filter((mutant) => !failureWith(mutant.config)).map(({ name }) => name);
    process.stdout.write(`${id}: ${mutants.length - survivors.length} of ${mutants.length} mutants caught\n`);
    expect(survivors).toEqual([]);
  },
  600_000,
);
