/** Uses every piece of notation once. */
export const player = {
  id: 'player',
  initial: 'off',
  on: { unplug: '.off', ping: { actions: 'pong' } },
  states: {
    off: {
      description: 'Nothing is lit.',
      on: {
        power: [
          { guard: 'wasUsed', target: 'on.resume' },
          { guard: { type: 'charged', params: { percent: 5 } }, target: 'on' },
          { actions: 'beep' },
        ],
        'power.hold': 'broken',
      },
    },
    on: {
      type: 'parallel',
      entry: 'lightUp',
      on: { power: 'off' },
      states: {
        track: {
          initial: 'loading',
          on: { eject: '.loading' },
          states: {
            loading: { always: { guard: 'buffered', target: 'playing' }, after: { 5000: '#player.broken' } },
            playing: { on: { pause: 'paused', skip: { target: 'playing', reenter: true, actions: 'next' } } },
            paused: { on: { 'key.*': 'playing', 'key.stop': { guard: 'unlocked', target: 'loading' } } },
          },
        },
        volume: {
          initial: 'loud',
          states: { loud: { on: { mute: 'quiet' } }, quiet: { on: { mute: 'loud' } } },
        },
        resume: { type: 'history', history: 'deep' },
      },
    },
    broken: {
      initial: 'waiting',
      onDone: [{ guard: 'mended', target: 'off' }, { target: 'scrapped' }],
      states: { waiting: { on: { inspect: 'inspected' } }, inspected: { type: 'final' } },
    },
    scrapped: { type: 'final' },
  },
};

export const NASTY = `<script>alert(1)</script> & "x" 'y' ]]> --> :: ; #1 {a} %%{init}%% \\ \u001b[31m\n\ud800 é`;

/** Has awkward text wherever text can go. */
export const nasty = {
  id: NASTY,
  initial: 'note',
  states: {
    note: {
      description: NASTY,
      entry: NASTY,
      on: { [NASTY]: { guard: NASTY, actions: NASTY, target: 'a-b' }, stay: { actions: 'direction LR' } },
    },
    'a-b': { on: { go: 'a_b' } },
    a_b: { on: { go: '#odd' } },
    [NASTY]: { id: 'odd', on: { go: 'note' } },
  },
};

const dial = (low, high) => ({ initial: low, states: { [low]: {}, [high]: { id: high } } });

/** It has an initial transition with an action, and a history state with two defaults. */
export const oven = {
  id: 'oven',
  initial: { target: 'off', actions: 'selfTest' },
  states: {
    off: { on: { resume: 'on.last' } },
    on: {
      type: 'parallel',
      states: {
        last: { type: 'history', history: 'deep', target: ['#hot', '#fast'] },
        heat: dial('warm', 'hot'),
        fan: dial('slow', 'fast'),
      },
    },
  },
};
