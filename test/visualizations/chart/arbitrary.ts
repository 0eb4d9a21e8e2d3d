import fc from 'fast-check';

const EVENTS = ['a', 'a.b', 'a.c', 'd'];
const GUARDS = ['g', 'h'];

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 2, depthSize: 'xlarge' },
    fc.constant({ children: [] }),
    fc.record({
      children: fc.array(tie('shape'), { minLength: 2, maxLength: 3 }),
      isParallel: fc.boolean(),
      history: fc.constantFrom(undefined, 'shallow', 'deep'),
    }),
  ),
}));

const arrow = fc.record({
  from: fc.nat(),
  to: fc.option(fc.nat(), { nil: undefined }),
  event: fc.constantFrom(...EVENTS, 'a.*'),
  guard: fc.constantFrom(undefined, ...GUARDS),
});

const holds = (outer, inner) =>
  outer === inner || Object.values(outer.states ?? {}).some((state) => holds(state, inner));

/** Machine configs with nesting, regions, history, wildcards and guards. Every state's id is its key. */
export const configs = fc
  .tuple(fc.array(shape, { minLength: 1, maxLength: 3 }), fc.array(arrow, { minLength: 4, maxLength: 14 }))
  .map(([children, arrows]) => {
    const all = [];
    function build({ children, isParallel, history }) {
      const config = { id: `s${all.length}` };
      all.push(config);
      if (children.length === 0) return config;
      const inner = children.map(build);
      if (history && !isParallel) {
        inner.push({ id: `s${all.length}`, type: 'history', history });
        all.push(inner.at(-1));
      }
      const states = Object.fromEntries(inner.map((state) => [state.id, state]));
      return Object.assign(config, isParallel ? { type: 'parallel' } : { initial: inner[0].id }, { states });
    }
    const root = build({ children });
    const sources = all.filter(({ type }) => type !== 'history');
    for (const { from, to, event, guard } of arrows) {
      const source = sources[from % sources.length];
      const target = to === undefined ? undefined : all[1 + (to % (all.length - 1))];
      // XState and SCXML disagree on what is left when a state's history is entered from within that state.
      if (
        target?.type === 'history' &&
        holds(
          all.find(({ states }) => states?.[target.id]),
          source,
        )
      )
        continue;
      ((source.on ??= {})[event] ??= []).push({ target: target && `#${target.id}`, guard });
    }
    return root;
  });

/** Events, each saying which guards hold. */
export const runs = (events = EVENTS, guards = GUARDS) =>
  fc.array(
    fc.record({
      type: fc.constantFrom(...events),
      guards: fc.record(Object.fromEntries(guards.map((guard) => [guard, fc.boolean()]))),
    }),
    { minLength: 10, maxLength: 40 },
  );
