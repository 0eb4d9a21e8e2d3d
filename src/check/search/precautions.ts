// Rules for a relaxed game that guides a search round luck. On its own it sees no harm in a room where a tick may
// kill, since there the player also stays alive. Here the way in needs whatever keeps that tick off, such as boots.
// This only guides: it may hide a way that is really open.
import { domainOf, type Access } from '../rules/access.ts';
import { endingIn, type Relation, type Rules } from '../rules/relations.ts';

/** A move with more ways than this to be made safe is left as it is. */
const MOST_VARIANTS = 16;

/** The move, once for each condition of the hazard that it could leave unmet. */
function escaping({ world, domains, phase }: Rules, move: Relation, hazard: Relation): Relation[] {
  const settled = [phase, world.ending.number, world.player.at.number];
  return hazard.accesses
    .filter(({ variable }) => !settled.includes(variable))
    .flatMap((condition) => {
      const { variable, from: exposed } = condition;
      const own: Access = move.accesses.find((one) => one.variable === variable) ?? {
        ...condition,
        from: domainOf(condition, domains),
        to: undefined,
      };
      if (typeof own.to === 'number') return exposed.includes(own.to) ? [] : move;
      const from = own.from.filter((value) => !exposed.includes(value));
      const accesses = [...move.accesses.filter((one) => one !== own), { ...own, from }];
      return from.length > 0 ? { ...move, accesses } : [];
    });
}

/** `isFeared` picks, from the outcomes of draws, those to keep clear of. */
export function withPrecautions(rules: Rules, isFeared: (outcome: Relation) => boolean): Rules {
  const { world, actors } = rules;
  const feared = rules.relations.filter((one) => one.isChance && !actors[one.phase] && isFeared(one));
  const commands = new Set(feared.flatMap(({ command }) => command ?? []));
  const hazards = feared.filter(({ phase }) => phase > 0);
  const roomsOf = ({ accesses }: Relation): Access | undefined =>
    accesses.find(({ variable }) => variable === world.player.at.number);

  function variantsOf(move: Relation): Relation[] {
    if (move.isChance && move.command && commands.has(move.command)) return [];
    const to = roomsOf(move)?.to;
    if (move.phase > 0 || typeof to !== 'number' || endingIn(world, move)) return [move];
    let variants = [move];
    for (const hazard of hazards.filter((one) => roomsOf(one)?.from.includes(to))) {
      variants = variants.flatMap((variant) => escaping(rules, variant, hazard));
      if (variants.length > MOST_VARIANTS) return [move];
    }
    return variants;
  }
  return { ...rules, relations: rules.relations.flatMap(variantsOf) };
}
