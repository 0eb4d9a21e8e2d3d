import { defineWorld } from '../../../library/index.ts';
import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { coverageOf } from '../../../src/transcript/coverage.ts';
import { readTranscript } from '../../../src/transcript/read.ts';

// Every place where the format has text, each with the same words.
const SAME = 'Same words.';
const world = defineWorld({
  id: 'echo',
  title: 'Echo',
  intro: SAME,
  player: { in: 'text', description: SAME },
  details: { sky: SAME },
  rooms: {
    text: {
      description: { if: { carrying: 'note' }, then: SAME, else: SAME },
      details: { wall: SAME },
      exits: { north: { message: SAME, name: 'gate', description: SAME } },
    },
  },
  things: { note: { in: 'text', description: SAME, text: SAME, replies: { hum: SAME } } },
  people: {
    ann: {
      in: 'text',
      description: SAME,
      greeting: SAME,
      topics: { rain: SAME },
      shrug: SAME,
      replies: { hum: SAME },
    },
  },
  verbs: { hum: { grammar: ['hum [X]'], reply: SAME } },
  endings: { over: { outcome: 'won', text: SAME } },
  puzzles: [
    {
      id: 'bell',
      initial: 'new',
      states: {
        new: { always: 'waiting' },
        waiting: {
          on: {
            'try.jump': [{ guard: { carrying: 'note' }, target: 'rung' }, { actions: { refuse: SAME } }],
          },
        },
        rung: { entry: [{ say: SAME }, { end: 'over' }] },
      },
    },
  ],
});

const after = (...games) =>
  coverageOf(
    REPLAY_HOST,
    world,
    games.map((commands) => readTranscript(commands.replace(/^|, /g, '\n> '))),
  );

test('every piece of text in a world is a message', () => {
  expect(after().messages.total).toBe(JSON.stringify(world).split(SAME).length - 1);
});

test('messages with the same words are told apart', () => {
  const missed = after('read note').messages.missed.map(({ where }) => where);
  expect(missed).toContain('things.note.description');
  expect(missed).not.toContain('things.note.text');
  expect(missed.filter((where) => where === 'rooms.text.description')).toHaveLength(1);
});

test('transitions that were asked but not taken are listed, and those taken at the start are not', () => {
  expect(after('jump').transitions).toEqual({
    total: 3,
    missed: ['bell.waiting: try.jump #1 [carrying note] → rung'],
  });
});

test('several transcripts add up', () => {
  const { transitions, messages } = after(
    'x me, x sky, x wall, x gate, north, x note, read note, hum, hum note, hum ann, jump',
    'x ann, greet ann, ask ann about rain, ask ann about snow, take note, look, jump',
  );
  expect([transitions.missed, messages.missed]).toEqual([[], []]);
});
