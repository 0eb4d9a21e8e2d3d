import type { Finding } from '../../../src/machine-check/check.ts';
import { MEANT_TAG, type Outline } from '../../../src/machine-check/outline.ts';
import type { RunStep } from '../../../src/machine-check/search.ts';
import { eventLabel, listedWords } from '../../../src/statechart/chart.ts';
import { isBelow, stateAt, stateName, transitionAt } from '../../../src/statechart/statechart.ts';
import { counted, listed } from '../../../src/text/english.ts';
import type { Checked } from '../../host/simulator/checked.ts';

const ASSUMPTIONS = [
  'Each guard can say true or false at any time.',
  'Any event can come at any time, but only XState sends xstate.done.state.',
  'Timers and invocations can end in any order.',
  'A machine starts in its initial state, with the actions that the module gives it.',
  'A run needs no event from enqueueActions, or from an action with no code; "never" allows for any.',
];
const MOST_NAMED = 8;

function placeOf(chart: Outline, { state, transitions: [first] }: Finding): string | undefined {
  return (first === undefined ? undefined : transitionAt(chart, first).place) ?? stateAt(chart, state).place;
}

function messageOf(chart: Outline, { kind, state, transitions }: Finding): string {
  const name = stateName(chart, state);
  const [own = '', earlier = ''] = transitions.map((index) =>
    listedWords(chart, { ...transitionAt(chart, index), actions: [] }),
  );
  switch (kind) {
    case 'unreachable':
      return `${name} is never entered.`;
    case 'shadowed':
      return `In ${name}, ${own} is never taken, since ${earlier} comes first and has no guard.`;
    case 'stuck':
      return stateAt(chart, state).children.length > 0
        ? `${name} can reach its end, but it is not final and nothing then leaves it.`
        : `${name} is not final, and nothing leaves it.`;
    case 'loop': {
      const sources = transitions.map((index) => stateName(chart, transitionAt(chart, index).source));
      return `The always of ${listed([...new Set(sources)])} must loop for ever, whatever the guards say.`;
    }
  }
}

const guardsOf = (chart: Outline, { taken }: RunStep): string[] =>
  taken
    .flatMap((microstep) => [...new Set(microstep)])
    .flatMap((index) => transitionAt(chart, index).guard ?? []);

/** `PAY [hasItems] → paying`, with the states that it changed. */
function stepWords(chart: Outline, step: RunStep, before?: RunStep): string {
  const guards = guardsOf(chart, step).map((guard) => ` [${guard}]`);
  const entered = step.states.filter((state) => !before?.states.includes(state));
  const arrow = entered.length > 0 ? ` → ${entered.map((state) => stateName(chart, state)).join(', ')}` : '';
  return (step.event === undefined ? 'start' : eventLabel(chart, step.event)) + guards.join('') + arrow;
}

const shellWord = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function findingLines(
  file: string,
  { name, chart, findings }: Checked,
  finding: Finding,
  place: number,
): string[] {
  const { kind, state, run, isShortest } = finding;
  const isAround = (outer: Finding, inner: Finding): boolean =>
    outer.kind === 'unreachable' && inner.kind === 'unreachable' && isBelow(chart, inner.state, outer.state);
  if (findings.some((other) => isAround(other, finding))) return [];
  const inside = findings.filter((other) => isAround(finding, other)).length;
  const lines = [`${placeOf(chart, finding) ?? file}: ${kind}: ${messageOf(chart, finding)}`];
  if (inside > 0) lines.push(`  Nor is what it holds: ${counted(inside, 'state')}.`);
  if (kind === 'stuck')
    lines.push(`  If that is meant, give ${stateName(chart, state)} the tag '${MEANT_TAG}'.`);
  if (!run) return lines;
  return [
    ...lines,
    isShortest
      ? '  The shortest run that leads there:'
      : '  A run that leads there, perhaps not the shortest:',
    ...run.map((step, number) => `    ${stepWords(chart, step, run[number - 1])}`),
    `  To open it: questchart inspect ${shellWord(file)} --machine ${shellWord(name)} --finding ${place + 1}`,
  ];
}

function illegalWords(chart: Outline, index: number): string {
  const transition = transitionAt(chart, index);
  const words = `In ${stateName(chart, transition.source)}, ${listedWords(chart, transition)}`;
  return `  ${transition.place ? `${transition.place}: ` : ''}${words} leaves XState in no legal configuration.`;
}

function unfinishedLines({ chart, unfinished, undecided, illegal }: Checked): string[] {
  if (!unfinished) return [];
  const names = undecided.map((state) => stateName(chart, state));
  const shown =
    names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} more`] : names;
  const gaps = chart.states
    .filter(({ isOpen }) => isOpen)
    .flatMap(({ index, place, unknown = [] }) =>
      unknown.map(
        (words) => `  ${place ? `${place}: ` : ''}Unknown in ${stateName(chart, index)}: ${words}.`,
      ),
    );
  return [
    unfinished === 'limit'
      ? 'Not finished: it has too many configurations. A greater --max-states or --timeout may do.'
      : 'Not finished: a part of the chart is unknown, and might lead anywhere.',
    ...(illegal === undefined ? [] : [illegalWords(chart, illegal)]),
    ...(unfinished === 'unknown' ? gaps.slice(0, MOST_NAMED) : []),
    ...(names.length > 0 ? [`  Undecided: ${listed(shown)}.`] : []),
  ];
}

export function machinesReport(file: string, checked: readonly Checked[]): string {
  const sections = checked.map((machine) => {
    const { name, chart, findings } = machine;
    const title = name === chart.id || chart.id === '(machine)' ? name : `${name} (id ${chart.id})`;
    const verdict = findings.length > 0 ? counted(findings.length, 'finding') : 'no finding';
    const lines = findings.flatMap((finding, place) => findingLines(file, machine, finding, place));
    const heading = `${title}, ${counted(chart.states.length - 1, 'state')}: ${verdict}.`;
    return [heading, ...[...lines, ...unfinishedLines(machine)].map((line) => `  ${line}`)].join('\n');
  });
  return `${[...sections, ['Assumed:', ...ASSUMPTIONS].join('\n  ')].join('\n\n')}\n`;
}

function findingJson(chart: Outline, finding: Finding): object {
  const { kind, state, transitions, run, isShortest } = finding;
  const transition = transitions[0] === undefined ? undefined : transitionAt(chart, transitions[0]);
  const [, file, line] = /^(.*):(\d+)$/.exec(placeOf(chart, finding) ?? '') ?? [];
  const idOf = (index: number): string => stateAt(chart, index).id;
  return {
    kind,
    state: idOf(state),
    event: transition && (transition.event || 'always'),
    index: transition?.rank,
    message: messageOf(chart, finding),
    ...(file && { file, line: Number(line) }),
    path: run?.flatMap(({ event }) => event ?? []),
    steps: run?.map((step) => ({
      event: step.event,
      guards: guardsOf(chart, step),
      states: step.states.map(idOf),
    })),
    shortest: isShortest,
  };
}

export const machinesJson = (checked: readonly Checked[], warnings: readonly string[]): object => ({
  machines: checked.map(({ name, chart, findings, unfinished, undecided }) => ({
    id: chart.id,
    name,
    findings: findings.map((finding) => findingJson(chart, finding)),
    finished: !unfinished,
    undecided: undecided.map((state) => stateAt(chart, state).id),
    unknown: chart.states.flatMap(({ id, unknown = [] }) => unknown.map((what) => ({ state: id, what }))),
  })),
  assumptions: ASSUMPTIONS,
  warnings,
});
