// Which commands to try in a room. Any other that a player can type there does just what one of these does.
import { typedAs } from '../../parser/command-line.ts';
import { addTo, memoized } from '../../util/lists.ts';
import { mayPrepare } from '../../verbs/needs.ts';
import { act, commandOf, OBJECT_SLOTS, type Action, type Command } from '../../world/action.ts';
import { needsOnlySight } from '../../world/verb.ts';
import type { Noun, Room, Thing, World } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import { formsOf, matters, rankOf, signatureOf, type CommandForm, type Listener } from './forms.ts';
import { LOOKALIKES_KEPT } from './lookalikes.ts';
import { objectsFor, successesOn, type Objects } from './objects.ts';
import type { SetBoard } from './set-board.ts';

export interface Attempt {
  readonly command: Command;
  /** What must be in reach, besides the player. */
  readonly objects: readonly Noun[];
  /** Whether it need be kept even where it changes nothing, as a way to let a turn pass. */
  readonly mayIdle: boolean;
  /** Whether nothing can come of it where the verb's own rules refuse it. */
  readonly mustSucceed: boolean;
  /** Whether no line was found that the parser takes for it. */
  readonly isDoubtful: boolean;
}

interface Candidate extends Omit<Attempt, 'isDoubtful'> {
  readonly mayChange: boolean;
  /** Equal for commands that do the same. */
  readonly signature: string | undefined;
  readonly rank: number;
}

const anyEffect = (listeners: readonly Listener[]): boolean => listeners.some(({ hasEffect }) => hasEffect);
const isGlassy = memoized((world: World) => world.things.some(({ traits }) => traits.transparent));
const mayBeDone = ({ verb, onDid }: CommandForm): boolean => verb.change !== undefined || anyEffect(onDid);

/** Which objects need only be seen: all, none, or the one with this id. */
function seenIn(action: Action): boolean | string {
  const filled = OBJECT_SLOTS.filter((slot) => action[slot]);
  const [first, ...others] = filled.filter((slot) => needsOnlySight(action, slot));
  return first !== undefined && (others.length + 1 === filled.length || `${action[first]?.id}`);
}

/** Nothing for a fruitless command, once there is a way to idle: that does all that it would. */
function candidateOf(
  board: SetBoard,
  form: CommandForm,
  action: Action,
  maySucceed: boolean,
  canIdle: boolean,
): Candidate | undefined {
  const { verb, actor, room, thing, second } = action;
  const { onTry, onDid } = form;
  const situation = { board, actor, room, action };
  const isDone = maySucceed && mayBeDone(form);
  const changesWhenDone = isDone && (verb.change !== undefined || matters(onDid, situation));
  const changesWhenTried = form.mayBeOnlyWay || matters(onTry, situation);
  const mayChange = changesWhenDone || changesWhenTried;
  if (canIdle && !mayChange) return undefined;

  const objects = [thing, second].filter((noun) => noun !== undefined).filter((noun) => noun !== actor);
  // Trying may put an object out of reach, and then the action is never done. So the objects tell it apart.
  const atStake =
    changesWhenDone &&
    matters(
      onTry.filter(({ stops }) => !stops),
      situation,
    )
      ? objects.map(({ id }) => id)
      : [];
  const isOnlyHeard = !isDone || verb.always;
  // No verb's own rules look at a topic, so it tells two commands apart only by what puzzles hear.
  const isDoneTo = matters(
    [...onTry, ...onDid].filter((one) => one.actsOnObjects),
    situation,
  );
  const own =
    isOnlyHeard && !isDoneTo
      ? [...atStake, isGlassy(board.world) && seenIn(action)]
      : [verb.id, thing?.id, second?.id, action.direction];
  const signature = verb.standsFor
    ? undefined
    : [signatureOf(onTry, situation), isDone ? signatureOf(onDid, situation) : '', ...own].join(' ');
  const rank = verb.id === 'wait' ? -1 : rankOf(form, situation);
  const mustSucceed = canIdle && !changesWhenTried && !verb.standsFor && !mayPrepare(board.world, verb);
  return { command: commandOf(action), objects, mayIdle: !canIdle, mustSucceed, mayChange, signature, rank };
}

/** The objects worth trying for what puzzles hear. The player, always in reach, stands in for all that no guard names. */
function objectsHeard(form: CommandForm, nouns: readonly Noun[], player: Noun, canIdle: boolean): Objects[] {
  const { verb, onTry, namedNouns } = form;
  const isHeardDone = verb.always === 'done' && mayBeDone(form);
  if (canIdle && !anyEffect(onTry) && !isHeardDone && !form.mayBeOnlyWay) return [];
  const needsAll =
    form.namesAnyNoun ||
    namedNouns.has(player.id) ||
    verb.standsFor !== undefined ||
    (isHeardDone && anyEffect(onTry.filter(({ stops }) => !stops)));
  return objectsFor(form, needsAll ? nouns : [player, ...nouns.filter(({ id }) => namedNouns.has(id))]);
}

/** Of commands that the puzzles hear alike, keeps the most natural, and any that needs less within reach than that one. */
function distinct(candidates: Candidate[], isTypable: (command: Command) => boolean): Attempt[] {
  const kept = new Map<string | undefined, Candidate[]>();
  const serves = (earlier: Candidate, later: Candidate): boolean =>
    (earlier.mayIdle || !later.mayIdle) && earlier.objects.every((noun) => later.objects.includes(noun));
  return candidates
    .sort((a, b) => a.rank - b.rank)
    .flatMap((candidate) => {
      const { signature, command } = candidate;
      if (kept.get(signature)?.some((earlier) => serves(earlier, candidate))) return [];
      const isDoubtful = !isTypable(command);
      if (signature !== undefined && !isDoubtful) addTo(kept, signature, candidate);
      return { ...candidate, isDoubtful };
    });
}

/** Returns a function from a room, and the things and people that might be in reach there, to its commands. */
export function attemptsIn(
  board: SetBoard,
  ignored: ReadonlySet<Thing>,
  budget: Budget,
): (room: Room, movables: readonly Noun[]) => Attempt[] {
  const { player, everywhere } = board.world;
  const forms = formsOf(board.world);
  const successes = successesOn(board, ignored, budget);
  const typable = new Map<string, boolean>();
  function isTypable(command: Command): boolean {
    const key = JSON.stringify(command);
    if (!typable.has(key)) typable.set(key, typedAs(board.world, command) !== undefined);
    return typable.get(key) === true;
  }
  const keyOf = ([thing, second]: Objects): string => `${thing?.id} ${second?.id}`;

  return (room, movables) => {
    // No guard can name a detail, so they are all lookalikes.
    const details = [...room.features, ...everywhere]
      .filter(({ kind }) => kind === 'detail')
      .slice(0, LOOKALIKES_KEPT);
    const nouns = [...movables, ...room.features.filter(({ kind }) => kind === 'door'), ...details];
    const candidates: Candidate[] = [];
    let canIdle = false;

    function consider(form: CommandForm, [thing, second]: Objects, maySucceed: boolean): void {
      for (const direction of form.directions) {
        for (const topic of form.topics) {
          budget.spend(0);
          const action = { ...act(form.verb, player, room, thing, second, direction), topic };
          const candidate = candidateOf(board, form, action, maySucceed, canIdle);
          if (!candidate) continue;
          candidates.push(candidate);
          canIdle ||=
            !candidate.mayChange &&
            candidate.objects.length === 0 &&
            !form.verb.standsFor &&
            isTypable(candidate.command);
        }
      }
    }

    for (const form of forms) {
      const able = mayBeDone(form) && !form.verb.always ? successes(form, nouns, room) : [];
      const heard = objectsHeard(form, nouns, player, canIdle);
      const tried = new Set(heard.length > 0 ? able.map(keyOf) : []);
      for (const objects of able) consider(form, objects, true);
      for (const objects of heard)
        if (!tried.has(keyOf(objects))) consider(form, objects, form.verb.always === 'done');
    }
    // A fruitless command that cannot be typed would only cast doubt on the proof, where another lets a turn pass.
    const isWorthKeeping = ({ mayChange, command }: Candidate): boolean =>
      mayChange || !canIdle || isTypable(command);
    return distinct(candidates.filter(isWorthKeeping), isTypable);
  };
}
