const named = (count, prefix, make) =>
  Object.fromEntries(Array.from({ length: count }, (_, place) => [`${prefix}${place}`, make(place)]));

const ring = (length, event, more = () => ({})) => ({
  initial: 's0',
  states: named(length, 's', (place) => ({
    on: { [event]: [{ guard: 'back', target: 's0' }, `s${(place + 1) % length}`] },
    ...more(place),
  })),
});

/** Configs of about 200 states, each with one state that nothing leaves. */
export const LARGE = {
  flat: ring(200, 'NEXT', (place) => (place === 199 ? { on: {} } : {})),
  'nested, with history': {
    initial: 'p0',
    states: {
      ...named(18, 'p', (place) => {
        const { initial, states } = ring(9, 'NEXT');
        const on = { ON: `p${(place + 1) % 18}.past`, ...(place === 17 && { QUIT: 'out' }) };
        return { initial, states: { ...states, past: { type: 'history' } }, on };
      }),
      out: {},
    },
  },
  'ten parallel regions': {
    type: 'parallel',
    states: named(10, 'r', (region) =>
      ring(19, `NEXT${region}`, (place) => (region === 9 && place === 18 ? { on: {} } : {})),
    ),
  },
  'ten regions that hear one event': {
    type: 'parallel',
    states: named(10, 'r', (region) =>
      ring(19, 'NEXT', (place) => (region === 9 && place === 18 ? { on: {} } : {})),
    ),
  },
};
