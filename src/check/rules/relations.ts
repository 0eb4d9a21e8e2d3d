// The rules of a world as relations: what each needs of the variables, and what it makes of them.
import { BEHAVIOURS } from '../../schema/common.ts';
import type { Command, Situation } from '../../world/action.ts';
import type { Board } from '../../world/board.ts';
import type { Fact } from '../../world/fact.ts';
import { playerRoom } from '../../world/reach.ts';
import type { Person, Room, Thing, World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import type { Access, Domains } from './access.ts';
import { only } from './access.ts';
import type { Source } from './set-board.ts';

/** One way that one phase of a turn can go, for all the states that its accesses admit. */
export interface Relation {
  /** 0 for the player's action. */
  readonly phase: number;
  /** The player's, or `ANY_ROOM`. */
  readonly room: number;
  readonly command: Command | undefined;
  readonly accesses: readonly Access[];
  /** What it passes through on the way: `room ID`, `state PUZZLE.STATE`, `took THING`, `unsettled PUZZLE`. */
  readonly observations: readonly string[];
  /** Whether it is only one of the ways that chance may go. */
  readonly isChance: boolean;
  /** Roughly how likely that way is. It only guides searches. */
  readonly odds: number;
  /** Whether no line was found for its command. It might be taken, but nothing may rest on that. */
  readonly isDoubtful: boolean;
}

export const ANY_ROOM = 0;
export const MOST_RELATIONS = 1_000_000;

/** A dead end that the author means. Its guard holds where all the accesses of any one case are admitted. */
export interface Doom {
  readonly name: string;
  readonly cases: readonly (readonly Access[])[];
}

export interface Rules {
  readonly world: World;
  /** The world's variables and, last, the phase of the turn. Between turns that is 0. */
  readonly domains: Domains;
  readonly phase: number;
  /** By phase, the person who acts in it, if one does. */
  readonly actors: readonly (Person | undefined)[];
  /** Things that the rules leave where they start, since no rule could tell them from others that are kept. */
  readonly ignored: ReadonlySet<Thing>;
  /** From which to ask further questions in the same terms. */
  readonly source: Source;
  readonly dooms: readonly Doom[];
  readonly relations: readonly Relation[];
  /** What searches of these rules spend from. */
  readonly budget: Budget;
}

/** A relation that is nothing but its accesses. */
export const plainly = (phase: number, accesses: readonly Access[]): Relation => ({
  phase,
  room: ANY_ROOM,
  command: undefined,
  accesses,
  observations: [],
  isChance: false,
  odds: 1,
  isDoubtful: false,
});

/** How the relation ends the game, if it does. */
export function endingIn(world: World, { accesses }: Relation): Access | undefined {
  return accesses.find(({ variable, to }) => variable === world.ending.number && to !== undefined);
}

export const outcomeIn = (world: World, relation: Relation): 'won' | 'lost' | undefined =>
  world.endings[Number(endingIn(world, relation)?.to) - 1]?.outcome;

export function observationsOf(world: World, facts: readonly Fact[]): string[] {
  return facts.flatMap((fact) => {
    if (fact.kind === 'entered') return fact.states.map((state) => `state ${state}`);
    if (fact.kind === 'moved' && fact.person === world.player) return `room ${fact.to.id}`;
    // The action that needed it may hand it on at once, and leave no other trace of the taking.
    if (fact.kind === 'did' && fact.action.origin === 'implied' && fact.action.verb.id === 'take')
      return `took ${fact.action.thing?.id}`;
    return fact.kind === 'unsettled' ? `unsettled ${fact.puzzle}` : [];
  });
}

export const isUnsettled = (observation: string): boolean => observation.startsWith('unsettled ');

/** For a guard with no action to look at. The player's room is read only if it is asked for. */
export const situationOn = (board: Board): Situation => ({
  board,
  actor: board.world.player,
  action: undefined,
  get room(): Room {
    return playerRoom(board);
  },
});

/** The same rules with wandering people standing still. */
export function frozen(rules: Rules): Rules {
  const { actors, phase, world } = rules;
  const wander = BEHAVIOURS.indexOf('wander');
  const standing = actors.flatMap((actor, from) => {
    if (!actor || !rules.domains[actor.behaviour.number]?.includes(wander)) return [];
    return plainly(from, [
      only(world.ending.number, 0),
      only(actor.behaviour.number, wander),
      only(phase, from, (from + 1) % actors.length),
    ]);
  });
  const isWandering = ({ phase: from, accesses }: Relation): boolean => {
    const { behaviour } = actors[from] ?? {};
    const values =
      accesses.find(({ variable }) => variable === behaviour?.number)?.from ??
      rules.domains[behaviour?.number ?? -1];
    return values?.join() === String(wander);
  };
  return standing.length === 0
    ? rules
    : { ...rules, relations: [...rules.relations.filter((one) => !isWandering(one)), ...standing] };
}
