import fc from 'fast-check';
import { createActor, createMachine } from 'xstate';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { readChart } from '../../../src/statechart/read-chart.ts';
import { lineage, stateName } from '../../../src/statechart/statechart.ts';
import { passes, readFilter } from '../../../visualizations/page/model/filter.ts';
import { Folds } from '../../../visualizations/page/model/folds.ts';
import { outlineOf, search } from '../../../visualizations/page/model/search.ts';
import { overriderOf, waysOf } from '../../../visualizations/page/model/selection.ts';
import { generated } from '../chart/generated.ts';
import { player } from '../chart/samples.ts';

const indexIn = (chart, key) => chart.states.findIndex((state) => state.key === key);
const labels = (transitions) => transitions.map(({ label }) => label).sort();

describe('the ways of a state', () => {
  const chart = readChart(player);
  const ways = (key) => waysOf(chart, indexIn(chart, key));

  test('out include those of every state around it', () => {
    expect(labels(ways('playing').own)).toEqual(['pause', 'skip']);
    expect(labels(ways('playing').inherited)).toEqual(['eject', 'ping', 'power', 'unplug']);
    expect(labels(ways('on').fromInside)).toEqual(['after 5 s']);
  });

  test('in include those that enter it by default, and none that stays inside it', () => {
    expect(labels(ways('waiting').inward)).toEqual(['after 5 s', 'power.hold']);
    expect(labels(ways('volume').inward)).not.toContain('mute');
  });

  test('are overridden by an unguarded transition that is asked first, and by no guarded one', () => {
    const inner = { on: { 'a.*': {}, b: { guard: 'g' } } };
    const nested = readChart({ initial: 'inner', on: { 'a.x': {}, b: {}, '*': {} }, states: { inner } });
    const all = waysOf(nested, 1);
    expect(labels(all.inherited.filter((each) => overriderOf(all, each)))).toEqual(['a.x']);
  });
});

describe('the ways of a state among history states and regions', () => {
  const pair = (first, second, event) => ({
    initial: first,
    states: { [first]: { on: { [event]: second } }, [second]: {} },
  });
  const config = {
    initial: 'away',
    states: {
      away: { id: 'away', on: { deep: '#deep', shallow: '#shallow' } },
      app: {
        type: 'parallel',
        states: {
          main: {
            initial: 'home',
            states: {
              deep: { id: 'deep', type: 'history', history: 'deep' },
              shallow: { id: 'shallow', type: 'history' },
              home: { on: { buy: 'shop', note: {} } },
              shop: { ...pair('cart', 'paid', 'pay'), on: { quit: '#away' } },
            },
          },
          net: pair('online', 'offline', 'drop'),
        },
      },
    },
  };
  const chart = readChart(config);
  const ways = (key) => waysOf(chart, indexIn(chart, key));

  test('in include a history state that can restore it, as deep as that remembers', () => {
    expect(labels(ways('cart').inward)).toEqual(['buy', 'deep', 'shallow']);
    expect(labels(ways('paid').inward)).toEqual(['deep', 'pay']);
    expect(labels(ways('offline').inward)).toEqual(['drop']);
  });

  test('out include those by which another region leaves the parallel state', () => {
    expect(labels(ways('online').fromOtherRegions)).toEqual(['quit']);
    expect(['home', 'app', 'away'].flatMap((key) => ways(key).fromOtherRegions)).toEqual([]);
  });

  test('of a history state lead only in', () => {
    expect(labels(Object.values(ways('shallow')).flat())).toEqual(['shallow']);
  });

  test('have every event on which XState enters or leaves it', () => {
    const events = fc.array(fc.constantFrom(...labels(chart.transitions)), { minLength: 60, maxLength: 60 });
    fc.assert(
      fc.property(events, (types) => {
        const actor = createActor(createMachine(config)).start();
        const active = () => new Set(activeStates(chart, actor.getSnapshot().value));
        for (const type of types) {
          const before = active();
          actor.send({ type });
          const after = active();
          for (const { index } of chart.states.filter(
            ({ index }) => before.has(index) !== after.has(index),
          )) {
            const { inward, ...outward } = waysOf(chart, index);
            expect(labels(after.has(index) ? inward : Object.values(outward).flat())).toContain(type);
          }
        }
      }),
    );
  });
});

describe('a search', () => {
  const chart = readChart(player);
  const found = (query) => search([chart], query).map(({ kind, name }) => `${kind} ${name}`);

  test('puts whole names first, and minds neither case nor spaces', () => {
    expect(found('PAUSE')).toEqual(['event pause', 'state paused']);
    expect(found('was used')).toEqual(['guard wasUsed']);
    expect(found('volume.loud')).toEqual(['state loud']);
    expect(found('nothing like it')).toEqual([]);
  });

  test('with no words is an outline of every state', () => {
    const rows = outlineOf(chart).map(({ name, depth }) => `${depth}${name}`);
    expect(rows).toHaveLength(chart.states.length - 1);
    expect(rows.slice(0, 4)).toEqual(['0off', '0on', '1track', '2loading']);
  });
});

describe('the folds of a large chart', () => {
  const chart = readChart(generated(3, 3, 3));
  const around = (key) => lineage(chart, indexIn(chart, key));
  const names = (states) => [...states].map((state) => stateName(chart, state));

  test('never hide what is needed, nor what was needed before', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(chart.states.length - 1)), (visits) => {
        const folds = new Folds();
        visits.forEach((state, place) => {
          const collapsed = folds.follow(chart, lineage(chart, state), false);
          const wanted = [state, visits[place - 1] ?? state].flatMap((each) => lineage(chart, each));
          expect(wanted.filter((each) => collapsed.has(each))).toEqual([]);
        });
      }),
    );
  });

  test('keep a state collapsed by the reader until the machine enters it again', () => {
    const folds = new Folds();
    folds.follow(chart, around('step1_1_1'), false);
    folds.choose(chart, indexIn(chart, 'step1'), false);
    expect(names(folds.follow(chart, around('step1_1_2'), false))).toContain('step1');
    folds.follow(chart, around('step2_1_1'), false);
    expect(names(folds.follow(chart, around('step1_1_1'), false))).not.toContain('step1');
  });
});

test('in the filter a machine’s name means its own steps, and any other word the text', () => {
  const service = (name) => ({ name, machine: { chart: { id: name } } });
  const kept = (filter) =>
    ['dragon', 'goblins'].filter((name) =>
      passes(readFilter(filter, ['dragon', 'goblins']), `> fight dragon ${name} tick`, service(name)),
    );
  expect(['Dragon', '-dragon', 'drag', 'dragon -tick', '-'].map(kept)).toEqual([
    ['dragon'],
    ['goblins'],
    ['dragon', 'goblins'],
    [],
    ['dragon', 'goblins'],
  ]);
});
