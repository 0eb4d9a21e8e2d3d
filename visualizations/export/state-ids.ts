import type { Chart } from '../../src/statechart/chart.ts';

/** For each state, an id of letters, digits and underscores that no other has, and that reads like its path. */
export function stateIds(chart: Chart, reserved: RegExp, unfit = /\W/g): (state: number) => string {
  const used = new Set<string>();
  const ids = chart.states.map(({ path, key }) => {
    const plain = (path.join('_') || key).replace(unfit, '_');
    let id = /^\p{L}/u.test(plain) && !reserved.test(plain) ? plain : `s_${plain}_`;
    for (let copy = 2, stem = id; used.has(id); copy++) id = `${stem}_${copy}`;
    used.add(id);
    return id;
  });
  return (state) => ids[state] ?? '';
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
