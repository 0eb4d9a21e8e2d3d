// All that `import 'questchart'` gives. Every name here is kept for good, so add one only on purpose.
export { cave } from '../machines/worlds/cave.ts';
export { house } from '../machines/worlds/house.ts';
export type { WorldDefinition as World } from '../src/schema/world.ts';
export { startGame, type Game, type GameOptions, type Turn } from './game.ts';
export type { Given, WorldFacts } from './given.ts';
export { stepPuzzle, type Step } from './step.ts';
export { defineWorld, parseWorld, type WorldSource } from './worlds.ts';

export { puzzle } from '../src/puzzle/vocabulary.ts';

// Guards
export {
  actorIs,
  all,
  any,
  at,
  cameFrom,
  carrying,
  carryingMoreThan,
  counter,
  dark,
  directionIs,
  headingTo,
  inRoom,
  inState,
  lit,
  locked,
  noExit,
  not,
  open,
  present,
  revealed,
  secondIs,
  switchedOn,
  thingIs,
  topicIs,
  using,
  verbIs,
  worn,
} from '../src/puzzle/vocabulary.ts';

// Effects
export {
  award,
  behave,
  count,
  end,
  hide,
  instead,
  place,
  refuse,
  remove,
  reveal,
  say,
  set,
} from '../src/puzzle/vocabulary.ts';
