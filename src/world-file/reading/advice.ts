// What to say about words that the format does not have, but that an author has good reason to try.

const NO_CLOCK = 'A game has turns and no clock. Give the state "after", with a number of turns.';
const NO_CODE =
  'A world runs no code and no other actors. Write a second puzzle, and test it with "inState".';
const NO_DATA =
  'A puzzle keeps no data, so that every game can be checked. Use states, or a counter under "counters".';
const NO_HISTORY =
  'A puzzle remembers only its active states. Keep what must be remembered in a parallel region.';
const NO_EVENTS =
  'Puzzles send no events. Change state, and let an "always" with an "inState" guard notice it.';
const NO_RESULT =
  'A puzzle takes and returns nothing. Use a final state, and the "end" effect to end the game.';

const unsupported = (reasons: Record<string, string>): [string, string][] =>
  Object.entries(reasons).map(([word, reason]) => [word, `XState's "${word}" is not supported. ${reason}`]);

const IN_A_STATE = new Map([
  ...unsupported({
    invoke: NO_CODE,
    activities: NO_CODE,
    context: NO_DATA,
    history: NO_HISTORY,
    tags: 'Guards name states directly: give "inState" a list of them.',
    meta: 'Only a whole puzzle has "meta". For a note on a state, use "description".',
    output: NO_RESULT,
    input: NO_RESULT,
    types: 'The guards, effects and events are fixed, so there is nothing to declare. Leave it out.',
    version: 'The "format" of the world is its only version. Leave it out.',
  }),
  ['onEntry', '"onEntry" is from an older XState. Write "entry".'],
  ['onExit', '"onExit" is from an older XState. Write "exit".'],
  ['actions', 'A state has no "actions". Use "entry" or "exit", or put them in a transition under "on".'],
]);

/** Words from other story systems, under the word that this format has. */
function called(owner: string, words: Record<string, string>): [string, string][] {
  return Object.entries(words).flatMap(([ours, theirs]) =>
    theirs
      .split(' ')
      .map((word): [string, string] => [word, `There is no ${owner} "${word}". Use "${ours}".`]),
  );
}

const ADVICE: Readonly<Record<string, ReadonlyMap<string, string>>> = {
  state: IN_A_STATE,
  puzzle: IN_A_STATE,
  type: new Map(unsupported({ history: NO_HISTORY })),
  transition: new Map([
    ...unsupported({ delay: NO_CLOCK, meta: 'For a note on a transition, use "description".' }),
    ['cond', '"cond" is from an older XState. Write "guard".'],
    ['if', 'The condition of a transition is called "guard".'],
    ['in', '"in" is from an older XState. Write guard: { inState: puzzle.state }.'],
    ['internal', '"internal" is from an older XState. Use "reenter", which means the opposite.'],
  ]),
  effect: new Map([
    ...called('effect', {
      say: 'print text message',
      place: 'move moveTo teleport give',
      award: 'score points',
      count: 'counter increment increase decrement decrease',
      end: 'win lose die',
      refuse: 'stop block',
    }),
    ...unsupported({
      assign: NO_DATA,
      raise: NO_EVENTS,
      sendTo: NO_EVENTS,
      sendParent: NO_EVENTS,
      emit: NO_EVENTS,
      spawnChild: NO_CODE,
      log: 'To show the player something, use "say".',
    }),
  ]),
  guard: new Map([
    ...called('guard', {
      all: 'and',
      any: 'or',
      carrying: 'has holding held carries',
      worn: 'wearing',
      thingIs: 'noun thing',
      secondIs: 'second',
      present: 'visible here',
      chance: 'random percent probability',
      kindIs: 'kind',
      inRoom: 'room location',
    }),
    ['in', 'There is no guard "in". Use "inRoom" for the actor, or "at" for anything else.'],
    ['stateIn', 'There is no guard "stateIn". Use "inState", with puzzle.state.'],
  ]),
  room: new Map([['things', 'A room does not list its things. Put them under "things", each with an "in".']]),
  thing: new Map([
    ...called('property', {
      enterable: 'sittable seat',
      vehicle: 'rideable',
      transparent: 'clear',
      initial: 'initialAppearance',
    }),
    ['door', 'A thing is made a door by its exit: east: { to: ROOM, door: THING }.'],
    ['synonyms', 'The other names of a thing are its "aliases".'],
    ['location', 'Where a thing starts is its "in".'],
    ['on', 'A thing on a supporter is "in" it too. Events are heard by "puzzles".'],
    ['edible', 'Food has "bites": how many it lasts.'],
    ['portable', 'Things are portable unless they have "fixed: true".'],
  ]),
  choice: new Map(
    ['counter', 'oneOf'].map((word) => [
      word,
      `"${word}" cannot go here. It is a part of a text by itself, and a name can only have "if".`,
    ]),
  ),
  exit: new Map([['locked', 'An exit is locked by giving it a "door", a "key" or an "if".']]),
  world: new Map([
    ['start', 'Where the game starts is written player: { in: ROOM }.'],
    ['items', 'Items are called "things".'],
    ['include', 'A world is one file, and reads no other.'],
  ]),
};

export function adviceOn(word: string, owner: string): string | undefined {
  return Object.hasOwn(ADVICE, owner) ? ADVICE[owner]?.get(word) : undefined;
}
