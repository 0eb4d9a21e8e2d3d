import fc from 'fast-check';
import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { LIMITS } from '../../../src/session/state/limits.ts';
import { mismatchesOf } from '../../../src/transcript/compare.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { replay } from '../../../src/transcript/replay.ts';
import { rewritten } from '../../../src/transcript/rewrite.ts';
import { UserError } from '../../../src/util/errors.ts';
import { cases, slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';

/** A game on a pretend disk, whose answers a replay could not guess. */
function recorded(definition, lines, { confirmQuit = false, ...options } = {}) {
  const elsewhere = newGame(definition, { seed: 'elsewhere' });
  elsewhere.send('east');
  const saves = new Map([
    ['old', elsewhere.save()],
    ['torn', elsewhere.save().slice(0, 99)],
  ]);
  let text;
  const files = {
    writeSave(name, save) {
      if (name === 'full') throw new UserError('The disk is full.');
      const replaced = saves.get(name);
      saves.set(name, save);
      return replaced;
    },
    readSave(name) {
      if (!saves.has(name)) throw new UserError(`Nothing on this disk is called ${name}.`);
      return saves.get(name);
    },
    listSaves: () => ['old, from yesterday'],
    beginTranscript: (_, opening) => (
      (text = opening),
      { path: '/a/b.txt', append: (more) => (text += more) }
    ),
  };
  const restore = options.restore && { text: saves.get('old'), name: 'old' };
  const advise = () => ({ kind: 'hopeless', undos: 2 });
  const game = newGame(definition, { ...options, restore }, { files, confirmQuit, advise });
  for (const line of lines) if (!game.hasQuit) game.send(line);
  return { text, world: game.world };
}

function expectToPass({ text, world }) {
  const transcript = readTranscript(text);
  const played = replay(REPLAY_HOST, world, transcript);
  expect(mismatchesOf(played)).toEqual([]);
  expect(mismatchesOf(replay(REPLAY_HOST, world, readTranscript(rewritten(transcript, played))))).toEqual([]);
}

const sentence = fc.constantFrom(
  ...'n,e,e,s,w,ahead,left,look,i,z,map,g,take all,drop all,take,drop,take lantern,light it,x lamp,give,t,d,p,c'.split(
    ',',
  ),
  ...'1,2,0,,brass,key,tkae lantern,oops take,x lantren,oops lantern,brief,verbose,about,go back,no'.split(
    ',',
  ),
  ...'undo,undo,redo,restart,save,save a,save full,restore,restore a,restore old,restore torn'.split(','),
  ...'saves,hint,hint,script,quit,* a remark,*,# aside,@save,> look,\\,seed: 3'.split(','),
);
const line = fc.oneof(
  { weight: 12, arbitrary: sentence },
  { weight: 4, arbitrary: fc.array(sentence, { minLength: 2, maxLength: 3 }).map((all) => all.join('. ')) },
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc
    .tuple(
      sentence,
      fc.constantFrom('\t', '\0', '\r', '\u001b', '\u00a0', '\u2028', ' '.repeat(2000)),
      sentence,
    )
    .map((parts) => parts.join('')),
);
const lines = fc.array(line, { maxLength: 40, size: 'max' });
const options = fc.record({
  seed: fc.constantFrom('7', ' padded ', '"quoted"', '# 1', 'é: x'),
  input: fc.constantFrom('parser', 'menu'),
  directions: fc.constantFrom('compass', 'relative'),
  confirmQuit: fc.boolean(),
  restore: fc.boolean().map((wanted) => wanted || undefined),
});
const world = fc.constantFrom('house', 'cave').map((id) => ({ house, cave })[id]);

slowTest('whatever script writes replays without a difference', () => {
  fc.assert(
    fc.property(world, lines, lines, options, (definition, early, late, settings) => {
      const game = recorded(definition, [...early, '', 'script', ...late], settings);
      if (game.text) expectToPass(game);
    }),
    { numRuns: cases(60) },
  );
});

slowTest('so does a script begun after the opening has been forgotten', () => {
  const long = Array(LIMITS.recordedLines).fill('score');
  fc.assert(
    fc.property(world, lines, options, (definition, late, settings) => {
      const game = recorded(definition, [...long, 'east', 'wait', 'script', 'undo', ...late], settings);
      expect(game.text).toContain('Restored.');
      expectToPass(game);
    }),
    { numRuns: 8 },
  );
});

test.each([
  ['a hint in a chain of commands', ['take lantern. hint', 'i', 'undo', 'i']],
  ['a hint in place of an answer', ['drop', 'take lantern', 'drop', 'hint', 'chocolate']],
  ['a question asked after a hint', ['take lantern', 'hint. drop', 'chocolate', 'i']],
  ['a restore that failed', ['restore nothing', 'east. restore torn', 'look']],
])('%s leaves the transcript replayable', (_, typed) => {
  expectToPass(recorded(cave, ['script', ...typed]));
});

test('a line that changed nothing and cannot be replayed is left out', () => {
  const { text } = recorded(cave, ['script', 'tkae lantern', 'hint', 'saves', 'restore x', 'oops take']);
  expect(text.match(/^[>@].*/gm)).toEqual(['> tkae lantern', '> oops take']);
});
