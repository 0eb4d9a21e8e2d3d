import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { shareable } from '../../../src/session/recorder.ts';
import { mismatchesOf } from '../../../src/transcript/compare.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { replay } from '../../../src/transcript/replay.ts';
import { rewritten } from '../../../src/transcript/rewrite.ts';
import { newGame } from '../../support/game.ts';

const NOTED = '(Noted for the transcript.)';

test.each([
  ['a question', cave, 'parser', ['east', 'west', 'take lantern', 'drop', 'lantern']],
  ['again, undo and redo', cave, 'parser', ['take lantern', 'undo', 'redo', 'drop it', 'again', 'undo']],
  ['oops', cave, 'parser', ['take lantren', 'oops lantern']],
  ['a list of the letter menu', house, 'menu', ['m', '2', 'p', '1', 's', '0']],
  ['the question before quitting', cave, 'parser', ['quit', 'yes']],
])('remarks do not disturb %s', (_, world, input, lines) => {
  const [plain, noisy] = [1, 2].map(() => newGame(world, { input }, { confirmQuit: true }));
  for (const line of lines) {
    for (const remark of ['* take all. undo', ' *1', '*', '*** ¿qué?'])
      expect(noisy.send(remark)).toMatchObject({ text: NOTED, outcome: 'meta', kinds: ['remark'] });
    expect(noisy.send(line)).toEqual(plain.send(line));
  }
  expect(noisy.save()).toBe(plain.save());
});

test('a remark is kept whole, even where a command would be left out of the transcript', () => {
  let text = '';
  const game = newGame(cave, {}, { onExchange: (exchange) => (text += shareable(exchange)) });
  for (const line of ['take lantern. saves', 'east. hint. drop', '* Mid-question. Odd!', '* a\u0007b'])
    game.send(line);
  expect(text).toContain(`\n> * Mid-question. Odd!\n${NOTED}\n\n> * a b\n${NOTED}\n`);
});

describe('a starred line of a transcript', () => {
  const played = (text) => replay(REPLAY_HOST, newGame(cave).world, readTranscript(text));

  test('is the command that it once was, where its answer shows so', () => {
    const old = '> * take lantern\nTaken.\n> *\nType a command, or "help".\n> drop lantern\nDropped.\n';
    expect(mismatchesOf(played(old))).toEqual([]);
    expect(rewritten(readTranscript(old), played(old))).toContain('> * take lantern\nTaken.\n');
  });

  test.each(['', `${NOTED}\n`])('is a remark above the answer %j', (answer) => {
    expect(mismatchesOf(played(`> * take lantern\n${answer}> take lantern\nTaken.\n`))).toEqual([]);
  });
});
