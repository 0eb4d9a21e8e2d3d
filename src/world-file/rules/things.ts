import type { ThingDefinition } from '../../schema/world.ts';
import { counted, quote } from '../../text/english.ts';
import { entryOf } from '../../util/lists.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { WORLD_LIMITS } from '../reading/limits.ts';
import type { Position } from '../reading/tree.ts';
import type { RuleContext } from './names.ts';

export function checkHolder(
  { world, diagnostics }: RuleContext,
  id: string | undefined,
  where: Position,
): void {
  const holder = entryOf(world.things, id);
  if (id && holder && !holder.container && !holder.supporter)
    diagnostics.error(
      where,
      `${quote(id)} cannot hold things. Give it "container: true" or "supporter: true".`,
    );
}

function checkTraits({ kinds, diagnostics }: RuleContext, id: string, thing: ThingDefinition): void {
  if (thing.container && thing.supporter)
    diagnostics.error(
      diagnostics.atKey(thing, 'supporter'),
      `${quote(id)} cannot be both a container and a supporter. Make it two things.`,
    );
  if (thing.open && thing.locked)
    diagnostics.warn(diagnostics.atKey(thing, 'locked'), `${quote(id)} starts both open and locked.`);
  if (thing.scenery && thing.initial !== undefined)
    diagnostics.warn(
      diagnostics.atKey(thing, 'initial'),
      `This is never shown, as ${quote(id)} is scenery. Make it "fixed" instead, or describe it with its room.`,
    );
  if (!thing.worn) return;
  const holder = kinds.get(thing.in ?? 'nowhere');
  if (thing.wearable === false)
    diagnostics.error(
      diagnostics.atKey(thing, 'worn'),
      `${quote(id)} is worn, so it cannot have "wearable: false".`,
    );
  else if (holder && holder !== 'person' && holder !== 'player')
    diagnostics.error(
      diagnostics.atKey(thing, 'worn'),
      `${quote(id)} is worn, but is on nobody. Give it "in: player" or a person, or write "wearable: true" instead.`,
    );
}

function checkNesting(things: Readonly<Record<string, ThingDefinition>>, diagnostics: Diagnostics): void {
  const depths = new Map<string, number>();
  for (const first of Object.keys(things)) {
    const chain = new Map<string, ThingDefinition>();
    let id = first;
    for (let thing = entryOf(things, id); thing && !depths.has(id); thing = entryOf(things, id)) {
      if (chain.has(id)) {
        const ids = [...chain.keys()];
        const loop = [...ids.slice(ids.indexOf(id)), id].map(quote);
        const shown = loop.length > 6 ? [...loop.slice(0, 4), '…', quote(id)] : loop;
        diagnostics.error(
          diagnostics.at(thing, 'in'),
          `${quote(id)} is inside itself: ${shown.join(' in ')}.`,
        );
        break;
      }
      chain.set(id, thing);
      id = thing.in ?? 'nowhere';
    }
    let depth = depths.get(id) ?? 0;
    for (const [inner, thing] of [...chain].reverse()) {
      depths.set(inner, ++depth);
      if (depth === WORLD_LIMITS.nesting + 1)
        diagnostics.error(
          diagnostics.at(thing, 'in'),
          `${quote(inner)} is inside too many things. The limit is ${WORLD_LIMITS.nesting} deep.`,
        );
    }
  }
}

function checkCarryLimit({ world, kinds, diagnostics }: RuleContext): void {
  const { things = {}, carryLimit = Infinity } = world;
  const loads = new Map<string, number>();
  for (const thing of Object.values(things))
    if (thing.in && !thing.worn) loads.set(thing.in, (loads.get(thing.in) ?? 0) + 1);
  for (const [id, load] of loads) {
    const kind = kinds.get(id);
    if ((kind === 'person' || kind === 'player') && load > carryLimit)
      diagnostics.error(
        diagnostics.at(world, 'carryLimit'),
        `${quote(id)} starts with ${counted(load, 'thing')} in hand, but "carryLimit" is ${carryLimit}.`,
      );
  }
}

function checkCounters({ world, diagnostics }: RuleContext): void {
  for (const [id, counter] of Object.entries(world.counters ?? {})) {
    const where = diagnostics.at(counter, 'start');
    if ((counter.start ?? 0) > counter.max && diagnostics.isValid(where))
      diagnostics.error(
        where,
        `The counter ${quote(id)} starts at ${counter.start}, above its "max" of ${counter.max}.`,
      );
  }
}

export function checkThings(context: RuleContext): void {
  const { world, diagnostics } = context;
  const { things = {} } = world;
  for (const [id, thing] of Object.entries(things)) {
    checkTraits(context, id, thing);
    if (thing.in !== id) checkHolder(context, thing.in, diagnostics.at(thing, 'in'));
  }
  checkNesting(things, diagnostics);
  checkCarryLimit(context);
  checkCounters(context);
}
