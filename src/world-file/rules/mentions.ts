// Name resolution: whether every id that a world mentions is declared, and is of the kind that is needed there.
// `in: hal` gets: There is no room "hal". Did you mean "hall"?
import { META_GRAMMAR } from '../../parser/grammar/meta-grammar.ts';
import type { Refers } from '../../schema/schema.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { listed, quote } from '../../text/english.ts';
import { phrasesOf } from '../../text/words.ts';
import { asList, entryOf } from '../../util/lists.ts';
import { BUILT_IN_VERBS } from '../../verbs/verbs.ts';
import type { PuzzleChart } from '../../world/puzzle-chart.ts';
import { mayStandFor } from '../../world/stand-ins.ts';
import { isEnterable } from '../../world/world.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import type { Mention } from '../reading/reader.ts';
import { pathOf } from '../reading/tree.ts';
import { A_KIND, doorsIn, type Kind, type RuleContext } from './names.ts';

const WANTED: Readonly<Record<Refers, string>> = {
  room: 'room',
  thing: 'thing',
  person: 'person',
  noun: 'thing, person or exit',
  movable: 'thing or person',
  place: 'room, thing or person',
  verb: 'verb',
  door: 'hidden exit',
  counter: 'counter',
  state: 'state',
  ending: 'ending',
  kind: 'kind',
  thingOrKind: 'thing or kind',
};

/** What authors write for X, Y and here. */
const STAND_INS = { x: 'X', noun: 'X', y: 'Y', second: 'Y', here: 'here', location: 'here' };

const beginsWith = (line: string, word: string): boolean =>
  line.split(' ', 1).some((first) => first.split('/').includes(word));

/** A verb's first line is its plainest, so `get` is `take` before it is `leave`, as in "get out". */
function verbsTypedAs(word: string): string[] {
  const owners = (lines: number): string[] =>
    BUILT_IN_VERBS.filter(({ grammar }) =>
      grammar.slice(0, lines).some((line) => beginsWith(line, word)),
    ).map(({ id }) => id);
  return (owners(1).length > 0 ? owners(1) : owners(Infinity)).slice(0, 3);
}

/** Authors try the word that the player types, where the verb's id is wanted. */
export function guessVerb(
  word: string,
  ids: ReadonlySet<string> | ReadonlyMap<string, unknown>,
  diagnostics: Diagnostics,
  prefix = '',
): string {
  const meant = diagnostics.mayCompare(BUILT_IN_VERBS.length) ? verbsTypedAs(word) : [];
  if (meant.length > 0) {
    const choices = meant.map((id) => `"${prefix}${id}"`);
    return ` Did you mean ${listed(choices, 'or')}? The word "${word}" belongs to ${meant.length > 1 ? 'those verbs' : 'that verb'}.`;
  }
  if (Object.values(META_GRAMMAR).some((grammar) => grammar.some((line) => beginsWith(line, word))))
    return ` The command "${word}" is about the game, and is no action in the world.`;
  return diagnostics.guess(word, ids).replace('"', `"${prefix}`) || ' A verb of your own goes under "verbs".';
}

/** The ids that are valid for each sort of mention. */
type KnownIds = Readonly<Record<Refers, ReadonlySet<string>>>;

/** These do not share their ids with rooms, things, people and exits. */
const OWN_NAMESPACE: readonly Refers[] = ['verb', 'counter', 'ending', 'state', 'kind'];

function knownIds({ world, kinds }: RuleContext, charts: readonly PuzzleChart[]): KnownIds {
  const of = (...wanted: Kind[]): string[] =>
    [...kinds].flatMap(([id, kind]) => (wanted.includes(kind) ? [id] : []));
  const doors = doorsIn(world);

  const sorts = Object.values(world.things ?? {}).flatMap(({ kind }) => asList(kind));
  return {
    kind: new Set(sorts),
    thingOrKind: new Set([...sorts, ...Object.keys(world.things ?? {})]),
    room: new Set(Object.keys(world.rooms)),
    thing: new Set(Object.keys(world.things ?? {})),
    person: new Set(['player', ...Object.keys(world.people ?? {})]),
    noun: new Set([...of('thing', 'person', 'player'), ...doors.flatMap(({ id }) => id ?? [])]),
    movable: new Set(of('thing', 'person', 'player')),
    place: new Set(of('room', 'thing', 'person', 'player', 'nowhere')),
    verb: new Set([...Object.keys(world.verbs ?? {}), ...BUILT_IN_VERBS.map(({ id }) => id)]),
    door: new Set(doors.flatMap(({ id, hidden }) => (hidden && id ? [id] : []))),
    counter: new Set(Object.keys(world.counters ?? {})),
    ending: new Set(Object.keys(world.endings ?? {})),
    state: new Set(charts.flatMap(({ states }) => states.slice(1).map(({ name }) => name))),
  };
}

/** What the advice on an unknown id is drawn from. */
interface Lookup {
  readonly known: KnownIds;
  /** Every name of every detail. */
  readonly details: ReadonlySet<string>;
  /** Full names of states, by the key after their last dot. */
  readonly statesByKey: ReadonlyMap<string, string>;
}

const lastKeyOf = (state: string): string => state.slice(state.lastIndexOf('.') + 1);

function lookupFor(world: WorldDefinition, known: KnownIds): Lookup {
  const owners = [world, ...Object.values(world.rooms)];
  return {
    known,
    details: new Set(owners.flatMap(({ details = {} }) => Object.keys(details).flatMap(phrasesOf))),
    statesByKey: new Map([...known.state].map((name) => [lastKeyOf(name), name])),
  };
}

/** For a word that means something in this world, but is not an id. */
function adviceOnMeaning({ refers, id, isInRule }: Mention, { known, details }: Lookup): string {
  if (details.has(id) && ['noun', 'thing', 'movable', 'place'].includes(refers))
    return ' A detail has no id. Make it a thing, with "scenery: true".';
  if (known.kind.has(id) && mayStandFor('X', refers))
    return ' That is a kind. A rule asks about one with "kindIs", "anyAt" or "allAt", and moves one with "placeOne".';
  const standIn = entryOf(STAND_INS, id.toLowerCase());
  return isInRule && mayStandFor(standIn, refers) ? ` Did you mean "${standIn}"?` : '';
}

/** How such ids are written or declared. */
function adviceOnForm({ refers, id }: Mention, { statesByKey }: Lookup): string {
  if (refers === 'state') {
    const meant = statesByKey.get(lastKeyOf(id));
    return ` A state is written puzzle.state, or puzzle.state.substate.${meant ? ` Did you mean "${meant}"?` : ''}`;
  }
  if (/^[“‘].*[”’]$/.test(id)) return ' Curly quotes are read as part of the id. Remove them.';
  if (refers === 'kind') return ' A kind is whatever some thing has as its "kind".';
  if (id.includes(',')) return ' Several go in brackets: [one, two].';
  return refers === 'counter' || refers === 'ending' ? ` Declare it under "${refers}s".` : '';
}

function adviceOnUnknown(mention: Mention, lookup: Lookup, diagnostics: Diagnostics): string {
  const { refers, id } = mention;
  const ids = lookup.known[refers];
  if (refers === 'verb') return guessVerb(id, ids, diagnostics);
  return adviceOnMeaning(mention, lookup) || diagnostics.guess(id, ids) || adviceOnForm(mention, lookup);
}

/** The message for an id that is declared, but as something else than is needed. */
function wrongKind(
  { world, kinds }: RuleContext,
  { refers, id, isInRule, where }: Mention,
): string | undefined {
  const kind = kinds.get(id);
  if (kind === 'exit' && refers === 'door')
    return `The exit ${quote(id)} is not hidden. Give it "hidden: true".`;
  const isStartRoom = refers === 'room' && !isInRule && pathOf(where)[0] === 'player';
  if (isStartRoom && isEnterable(entryOf(world.things, id) ?? {}))
    return `The player starts in a room. To begin in ${quote(id)}, give a puzzle entry: { place: { thing: player, in: ${id} } }.`;
  return kind && `${quote(id)} is ${A_KIND[kind]}, and a ${WANTED[refers]} is needed here.`;
}

/** Whether the rooms, the things or the people could not be read at all. */
function hasUnreadSection({ world, diagnostics }: RuleContext): boolean {
  return (['rooms', 'things', 'people'] as const).some((section) => {
    const table = world[section];
    return table && Object.keys(table).length === 0 && !diagnostics.isValid(diagnostics.at(world, section));
  });
}

export function checkMentions(
  context: RuleContext,
  charts: readonly PuzzleChart[],
  mentions: readonly Mention[],
): void {
  const { world, kinds, diagnostics } = context;
  const known = knownIds(context, charts);
  const lookup = lookupFor(world, known);
  // Such a section has had its error, and would make every mention of its ids look wrong too.
  const areIdsMissing = hasUnreadSection(context);
  for (const mention of mentions) {
    const { refers, id, isInRule, where } = mention;
    const isStandIn = isInRule && !kinds.has(id) && mayStandFor(id, refers);
    if (known[refers].has(id) || isStandIn) continue;
    const hasOwnNamespace = OWN_NAMESPACE.includes(refers);
    const fault = hasOwnNamespace ? undefined : wrongKind(context, mention);
    if (fault) diagnostics.error(where, fault);
    else if (hasOwnNamespace || !areIdsMissing)
      diagnostics.error(
        where,
        `There is no ${WANTED[refers]} ${quote(id)}.${adviceOnUnknown(mention, lookup, diagnostics)}`,
      );
  }
}
