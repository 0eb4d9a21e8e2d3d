import { spawnSync } from 'node:child_process';

// Mermaid is ESM only, so it runs in a process of its own.
const DRAW = `
  import { readFileSync } from 'node:fs';
  import mermaid from 'mermaid';
  const pictures = [];
  for (const text of JSON.parse(readFileSync(0, 'utf8'))) {
    await mermaid.parse(text);
    pictures.push((await mermaid.render('chart', text)).svg);
  }
  console.log(JSON.stringify(pictures));`;

/** How many states and labelled arrows Mermaid itself finds in each diagram. */
export function parseMermaid(texts) {
  const options = { input: JSON.stringify(texts), encoding: 'utf8', maxBuffer: 2 ** 27 };
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    ['--input-type=module', '-e', DRAW],
    options,
  );
  if (status !== 0) throw new Error(stderr.slice(0, 1500));
  return JSON.parse(stdout).map((svg) => ({
    states: svg.match(/class="(node statediagram-state|cluster-label)"/g).length,
    arrows: svg.match(/class="edgeLabel"/g)?.length ?? 0,
  }));
}

/** What it should find. The root is drawn only if it has something of its own to show. */
export function partsOf(chart, text) {
  const hasFrame = text.includes(`\n  state "${chart.id}" as`) || chart.states[0].transitions.length > 0;
  return {
    states: chart.states.length - (hasFrame ? 0 : 1),
    arrows: [
      ...chart.transitions.flatMap(({ targets }) => targets),
      ...chart.states.flatMap(({ defaults = [] }) => defaults),
    ].length,
  };
}
