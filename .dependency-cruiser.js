const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

/** The folders of `src`, from the top floor down. */
const FLOORS = [
  ['check', 'transcript'],
  ['session', 'world-file'],
  ['parser'],
  ['turn'],
  ['verbs'],
  ['prose'],
  ['puzzle'],
  ['world'],
  ['statechart'],
  ['schema'],
  ['text'],
];

const floorRules = FLOORS.flatMap((floor, level) =>
  floor.map((folder) =>
    rule(
      `${folder}-keeps-to-its-floor`,
      'A folder of src imports only those on lower floors, types included, so each line knows what it may touch.',
      { path: `^src/${folder}/` },
      { path: '^src/[^/]+/', pathNot: `^src/(${[folder, ...FLOORS.slice(level + 1).flat()].join('|')})/` },
    ),
  ),
);

export default {
  forbidden: [
    ...floorRules,
    rule(
      'every-folder-has-a-floor',
      'Add a new folder of src to FLOORS. Files beside the folders are under them all.',
      { path: '^src/', pathNot: `^src/(${FLOORS.flat().join('|')})/` },
      { path: '^src/[^/]+/' },
    ),
    rule(
      'library-knows-no-terminal',
      "The library runs inside other people's programs.",
      { path: '^library/' },
      { path: '^ui/|node_modules/(blessed|commander)/' },
    ),
    rule(
      'inspector-loads-no-game',
      "It runs inside other people's apps and pages, and needs only the model of a statechart.",
      { path: '^inspector/' },
      {
        pathNot:
          '^(inspector/|node_modules/ws/|src/lists\\.ts|src/statechart/|visualizations/chart/(definition|wording)\\.ts)',
        dependencyTypesNot: ['core', 'type-only'],
      },
    ),
    rule(
      'engine-stands-alone',
      'The engine names no world, machine or screen. A part that drives a machine is handed it.',
      { path: '^src/' },
      { path: '^(machines|visualizations|inspector|library|ui)/' },
    ),
    rule(
      'machines-know-no-display',
      'A machine runs the same in a test, a terminal and the checker, so it cannot know of any.',
      { path: '^machines/' },
      { path: '^(visualizations|inspector|library|ui)/' },
    ),
    rule(
      'pictures-know-no-terminal',
      'Pictures serve the page and the exports as well as the terminal.',
      { path: '^visualizations/' },
      { path: '^(library|ui)/|node_modules/(blessed|commander)/' },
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
      { path: 'node_modules/(blessed|commander|ws|elkjs|preact)/' },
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
