const rule = (name, comment, from, to) => ({ name, comment, severity: 'error', from, to });

export default {
  forbidden: [
    rule(
      'engine-stands-alone',
      'The engine names no world, machine or screen. A part that drives a machine is handed it.',
      { path: '^src/' },
      { path: '^(machines|visualizations|ui)/' },
    ),
    rule(
      'machines-know-no-display',
      'A machine runs the same in a test, a terminal and the checker, so it cannot know of any.',
      { path: '^machines/' },
      { path: '^(visualizations|ui)/' },
    ),
    rule(
      'pictures-know-no-terminal',
      'Pictures serve the page and the exports as well as the terminal.',
      { path: '^visualizations/' },
      { path: '^ui/|node_modules/(blessed|commander)/' },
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
