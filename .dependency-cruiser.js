import { readdirSync } from 'node:fs';

const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** Stands for the files that are directly in a folder. */
const FILES = '.';

/**
 * For each folder that has folders in it, its floors from the top down. A floor imports only those under it, by a type
 * or a lazy import too, so no folder leads back to itself. Folders on one floor do not import each other.
 */
// prettier-ignore
const FLOORS = {
  '': ['ui', 'library', 'visualizations', 'inspector', 'machines', 'src'],

  ui: ['cli', 'terminal web', 'host', 'common'],
  'ui/cli': [FILES, 'play race export new test check publish', 'inspect', 'coverage', 'common'],
  'ui/terminal': [FILES, 'start-menu', 'adventure race plain', 'kit'],
  'ui/terminal/adventure': [FILES, 'panes', 'story'],
  'ui/web': ['game race', 'charts', `${FILES} styles`],
  'ui/web/game': [FILES, 'parts', 'model'],
  'ui/host': ['visualizer', 'games html simulator', 'saves solver', 'disk', FILES],
  'ui/host/simulator': [FILES, 'run', 'compile'],

  visualizations: ['page server', 'pictures', 'export', 'chart floor-plan', FILES],
  'visualizations/page': [FILES, 'workbench', 'parts', 'guide', 'model styles'],

  inspector: ['adapters simulate', 'journal', 'client'],
  'inspector/adapters': ['apps games', FILES],

  machines: [FILES, 'worlds race', 'puzzles'],

  src: [
    'check transcript', 'author', 'session world-file', 'parser', 'turn', 'verbs', 'prose', 'puzzle',
    'world machine-check', 'statechart', 'schema', 'text messages', 'util',
  ],
  'src/check': [FILES, 'order', 'causes', 'proof', 'search', 'rules diagram', 'common'],
  'src/session': [FILES, 'saves', 'state'],
  'src/session/saves': [FILES, 'sites'],
  'src/world-file': [FILES, 'rules', 'reading'],
  'src/parser': [FILES, 'nouns', 'grammar'],
};

const pathOf = (parent, name) => (parent ? `${parent}/${name}` : name);
const patternOf = (parent, name) => (name === FILES ? `^${parent}/[^/]+$` : `^${pathOf(parent, name)}/`);

/** Fails at once if a folder is on no floor, since no rule would then hold it. */
function requireFloors(parent) {
  const listed = FLOORS[parent]?.flatMap((floor) => floor.split(' ')) ?? [];
  for (const entry of readdirSync(parent, { withFileTypes: true })) {
    const name = entry.isDirectory() ? entry.name : FILES;
    if (!listed.includes(name) && (name !== FILES || listed.length > 0))
      throw new Error(`Give ${parent}/${entry.name} a floor in .dependency-cruiser.js.`);
    if (entry.isDirectory()) requireFloors(`${parent}/${name}`);
  }
}
FLOORS[''].forEach(requireFloors);

function floorRules([parent, written]) {
  const floors = written.map((floor) => floor.split(' '));
  return floors.flatMap((floor, level) =>
    floor.flatMap((name) => {
      const barred = floors
        .slice(0, level + 1)
        .flat()
        .filter((other) => other !== name);
      if (barred.length === 0) return [];
      return rule(
        `${pathOf(parent, name === FILES ? 'files' : name).replaceAll('/', '-')}-keeps-to-its-floor`,
        'A folder imports only those on lower floors, so it can be understood without those above it.',
        { path: patternOf(parent, name) },
        { path: barred.map((other) => patternOf(parent, other)) },
      );
    }),
  );
}

export default {
  forbidden: [
    ...Object.entries(FLOORS).flatMap(floorRules),
    rule(
      'only-the-terminal-loads-blessed',
      'All else runs in pages, in pipes or inside other programs too.',
      { pathNot: '^(ui/terminal/kit|node_modules)/' },
      { path: 'node_modules/blessed/' },
    ),
    rule(
      'only-the-command-line-reads-flags',
      'What is under it is handed plain options.',
      { pathNot: '^(ui/cli|node_modules)/' },
      { path: 'node_modules/commander/' },
    ),
    rule(
      'client-loads-no-game',
      "It runs inside other people's apps and pages, and needs only the model of a statechart.",
      { path: '^inspector/client/' },
      {
        pathNot: '^(inspector/client|node_modules/ws|src/util|src/statechart)/',
        dependencyTypesNot: ['core', 'type-only'],
      },
    ),
    rule(
      'pages-need-no-node',
      'They run in a browser.',
      { path: '^(ui/web|ui/common|visualizations/page)/' },
      { path: '^ui/host/' },
    ),
    rule(
      'rules-do-no-io',
      'With no files, clock or terminal, the same seed and input give the same game everywhere.',
      { path: '^(src|machines)/' },
      { dependencyTypes: ['core'] },
    ),
    rule(
      'rules-load-no-screen',
      'The engine and the machines draw nothing and open no socket.',
      { path: '^(src|machines)/' },
      { path: 'node_modules/(ws|elkjs|preact)/' },
    ),
    rule('product-needs-no-test', 'Tests are not shipped.', { pathNot: '^test/' }, { path: '^test/' }),
    rule(
      'no-cycles',
      'Modules that load each other cannot be read, or loaded, one at a time.',
      {},
      { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
    ),
    rule('no-broken-imports', 'Every import must lead somewhere.', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
