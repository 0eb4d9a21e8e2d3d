export const percentile = (values, share) =>
  [...values].sort((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))];

export const median = (values) => percentile(values, 0.5);

/** Milliseconds for each of `runs` calls, after `warmUp` calls that do not count. */
export function timings(work, runs, warmUp = Math.ceil(runs / 5)) {
  return Array.from({ length: warmUp + runs }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  }).slice(warmUp);
}

const round = (value) => Number(value.toPrecision(3)).toLocaleString('en');

/**
 * Prints a figure beside its baseline from the same run, and their ratio.
 * `target`, if given, is `[words, met]`.
 */
export function report(what, value, unit, against, baseline, target = undefined) {
  const verdict = target ? `; target ${target[0]}: ${target[1] ? 'met' : 'MISSED'}` : '';
  console.log(`  ${what}: ${round(value)} ${unit}`);
  console.log(`      ${round(value / baseline)} × ${against} (${round(baseline)} ${unit})${verdict}`);
}

/** Without Node's own variables. Extra certificates, for one, slow every start and so flatter a ratio. */
export const plainEnvironment = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith('NODE_')),
);
