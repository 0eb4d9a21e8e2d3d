// Random machines, run bare and watched. Their own code keeps a diary, against which the trace is held too.
import fc from 'fast-check';
import {
  and,
  assign,
  createActor,
  createMachine,
  enqueueActions,
  fromCallback,
  not,
  or,
  raise,
  sendParent,
  SimulatedClock,
} from 'xstate';
import { cases, slowTest } from '../../support/full.ts';
import { pipeline } from '../../support/traced.ts';

const EVENTS = ['A', 'B', 'C'];

/** The same numbers give the same machine. */
function randomMachine(numbers, diary) {
  let drawn = 0;
  const draw = (below) => (numbers[drawn++ % numbers.length] + drawn) % below;
  const pick = (list) => list[draw(list.length)];
  const some = (most, make) => Array.from({ length: draw(most + 1) }, make);
  const [guards, actions, ids] = [{}, {}, []];
  let serial = 0;
  let calls = 0;

  function code(kind) {
    const name = `${kind}${++serial}`;
    const [throws, period] = [draw(60) === 0, 2 + draw(2)];
    const run = () => {
      const answer = ++calls % period === 0;
      diary.push(kind === 'action' ? name : `${name}=${throws ? 'threw' : answer}`);
      if (throws) throw new Error(name);
      return answer;
    };
    return Object.defineProperty(run, 'name', { value: name });
  }
  function guard(kind, depth = 0) {
    const form = draw(depth < 2 ? 6 : 3);
    if (form === 3) return not(guard(kind, depth + 1));
    if (form > 3) return (form === 4 ? and : or)([guard(kind, depth + 1), guard(kind, depth + 1)]);
    const run = code(kind);
    guards[run.name] = run;
    return [run, run.name, { type: run.name }][form];
  }
  function action() {
    const run = code('action');
    actions[run.name] = run;
    return pick([
      run,
      run.name,
      assign({ n: ({ context }) => context.n + 1 }),
      raise({ type: pick(EVENTS) }, { delay: pick([undefined, 5, 5, 5, 5]) }),
      enqueueActions(({ enqueue }) => enqueue(run.name)),
    ]);
  }
  function state(depth, id, parentType) {
    const type = pick(
      depth === 0
        ? ['compound', 'parallel']
        : depth < 3
          ? ['atomic', 'atomic', 'compound', 'parallel', 'final']
          : ['atomic', 'final'],
    );
    const node = { id, type: type === 'final' && parentType === 'parallel' ? 'atomic' : type, states: {} };
    if (depth > 0) ids.push(id);
    if (type !== 'compound' && type !== 'parallel') return node;
    for (const key of ['z', 'y', 'x'].slice(draw(2))) node.states[key] = state(depth + 1, id + key, type);
    if (type === 'parallel') return node;
    if (depth > 0 && draw(3) === 0) {
      node.states.h = { id: `${id}h`, type: 'history', history: pick(['deep', 'shallow']) };
      ids.push(`${id}h`);
    }
    return { ...node, initial: { target: 'y', actions: some(1, action) } };
  }
  function wire(node) {
    if (node.type === 'history') return;
    const go = (kind = pick(['guard', undefined])) => {
      const taken = Object.defineProperty(() => diary.push(taken.name), 'name', {
        value: `taken${++serial}`,
      });
      const target = draw(4) > 0 ? `#${pick(ids)}` : undefined;
      return {
        target,
        guard: kind && guard(kind),
        reenter: draw(5) === 0,
        actions: [taken, ...some(1, action)],
      };
    };
    Object.assign(node, { entry: some(1, action), exit: some(1, action) });
    if (node.type === 'final') return;
    node.on = Object.fromEntries(
      some(3, () => [pick([...EVENTS, ...EVENTS, '*']), [go(), ...some(1, () => go())]]),
    );
    if (draw(8) === 0) node.always = go('always');
    if (draw(5) === 0) node.after = { 5: go() };
    if (node.type !== 'atomic' && node.id !== 'm') node.onDone = go();
    const child = createMachine({ id: 'child', after: { 5: { actions: sendParent({ type: 'A' }) } } });
    if (draw(6) === 0) node.invoke = { src: pick([child, fromCallback(() => () => diary.push('disposed'))]) };
    Object.values(node.states).forEach(wire);
  }
  const config = state(0, 'm');
  wire(config);
  return createMachine({ ...config, context: { n: 0 }, options: { maxIterations: 30 } }, { guards, actions });
}

function run(numbers, script, inspect) {
  const [diary, history, clock] = [[], [], new SimulatedClock()];
  const actor = createActor(randomMachine(numbers, diary), { clock, inspect });
  actor.subscribe({ error: (error) => history.push(error.message) });
  actor.start();
  for (const type of script) {
    if (actor.getSnapshot().status !== 'active') break;
    if (type === 'wait') clock.increment(5);
    else actor.send({ type });
    const { value, context, status, children } = actor.getSnapshot();
    history.push({ value, context, status, children: Object.keys(children) });
  }
  return { diary, history, actor };
}

const runs = fc.tuple(
  fc.array(fc.nat(1000), { minLength: 200, maxLength: 200 }),
  fc.array(fc.constantFrom(...EVENTS, 'wait'), { minLength: 12, maxLength: 12 }),
);

beforeEach(() => jest.spyOn(console, 'warn').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

slowTest('a watched machine behaves as a bare one, and the trace tells what its code did', () => {
  const seen = new Set();
  fc.assert(
    fc.property(runs, ([numbers, script]) => {
      const { tracer, listen, entries, reader } = pipeline();
      listen();
      const [bare, watched] = [run(numbers, script), run(numbers, script, tracer.inspect)];
      expect(watched.diary).toEqual(bare.diary);
      expect(watched.history).toEqual(bare.history);

      const root = reader.named('m');
      const { value, context, status } = bare.actor.getSnapshot();
      expect([root.value, root.context, root.ending?.status]).toEqual([
        value,
        context,
        { done: 'done', error: 'failed' }[status],
      ]);
      const steps = entries().flatMap(({ service, step }) => (service === root ? step : []));
      for (const { blockedBy } of steps.flatMap((step) => step.considered)) seen.add(blockedBy);
      seen.add(status);

      const leaves = ({ words, result, parts }) =>
        parts.length > 0 ? parts.flatMap(leaves) : result === 'not asked' ? [] : `${words}=${result}`;
      const said = steps.flatMap(({ considered }) =>
        considered.flatMap(({ guard }) => (guard ? leaves(guard) : [])),
      );
      const inDiary = (pattern) => bare.diary.filter((line) => pattern.test(line));
      expect(said.filter((line) => /^guard/.test(line)).sort()).toEqual(inDiary(/^guard/).sort());
      // Regions that ask one `always` and get one answer are shown once.
      expect(new Set(said)).toEqual(new Set(inDiary(/=/)));

      // The start's actions wait until it is over, so a failure there leaves some unrun.
      if (status === 'error') return;
      const ran = steps.flatMap(({ effects }) =>
        effects.flatMap((words) => /(action|taken)\d+$/.exec(words)?.[0] ?? []),
      );
      expect(ran).toEqual(inDiary(/^(action|taken)/));
      const taken = steps.flatMap(({ considered }) => [
        ...new Set(
          considered.flatMap((each) =>
            each.taken ? root.machine.chart.transitions[each.transition].actions[0] : [],
          ),
        ),
      ]);
      expect(taken.sort()).toEqual(inDiary(/^taken/).sort());
    }),
    { numRuns: cases(400, 40), endOnFailure: true },
  );
  expect([...seen]).toEqual(expect.arrayContaining(['conflict', 'active', 'done', 'error']));
});
