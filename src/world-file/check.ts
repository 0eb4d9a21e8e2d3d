import { worldSchema, type WorldDefinition } from '../schema/world.ts';
import { keyOf, Diagnostics, type Severity } from './reading/diagnostics.ts';
import { withCommas, WORLD_LIMITS } from './reading/limits.ts';
import { Reader } from './reading/reader.ts';
import { FatalFault, pathOf, treeOfValue, type SourceNode } from './reading/tree.ts';
import { applyRules } from './rules/rules.ts';

export interface DefinitionFault {
  readonly severity: Severity;
  readonly message: string;
  /** The keys and list positions that lead to it. */
  readonly path: readonly (string | number)[];
}

function refuseOutright(tree: SourceNode): void {
  if (tree.kind !== 'keys') {
    const what = tree.kind === 'empty' ? 'This is empty.' : 'This is not a world.';
    throw new FatalFault(`${what} A world has the keys "format", "id", "title", "player" and "rooms".`, tree);
  }
  for (const child of tree.children) {
    const key = String(child.key).trim().toLowerCase();
    if (key === 'format' && child.kind === 'word' && /^\d{1,9}$/.test(child.text) && Number(child.text) > 1)
      throw new FatalFault(
        `This world is in format ${Number(child.text)}, and this questchart reads format 1. Update questchart.`,
        child,
      );
    const section = (['rooms', 'things', 'people', 'puzzles', 'verbs'] as const).find((name) => name === key);
    if (section && 'children' in child && child.children.length > WORLD_LIMITS[section])
      throw new FatalFault(
        `There are ${withCommas(child.children.length)} ${section}. The limit is ${withCommas(WORLD_LIMITS[section])}.`,
        keyOf(child),
      );
  }
}

/** The definition, unless an error is found. */
export function checkTree(
  grow: () => SourceNode | undefined,
  diagnostics: Diagnostics,
): WorldDefinition | undefined {
  try {
    const tree = grow();
    if (!tree) return undefined;
    refuseOutright(tree);
    const reader = new Reader(diagnostics);
    const definition = reader.read(tree, worldSchema) as WorldDefinition;
    applyRules(definition, reader.uses, diagnostics);
    return diagnostics.hasErrors ? undefined : definition;
  } catch (error) {
    if (!(error instanceof FatalFault)) throw error;
    diagnostics.error(error.where, error.message);
    return undefined;
  }
}

/** Checks a world in memory, in the long form or the short. The definition is a copy, in the long form. */
export function checkDefinition(value: unknown): { definition?: WorldDefinition; faults: DefinitionFault[] } {
  const diagnostics = new Diagnostics();
  const definition = checkTree(() => treeOfValue(value), diagnostics);
  const faults = diagnostics.all.map(({ where, ...fault }) => ({ ...fault, path: pathOf(where) }));
  return { ...(definition && { definition }), faults };
}
