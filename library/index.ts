// All that `import 'questchart'` gives. Every name here is kept for good, so add one only on purpose.
export { cave } from '../machines/worlds/cave.ts';
export { house } from '../machines/worlds/house.ts';
export type { WorldDefinition as World } from '../src/schema/world.ts';
export { startGame, type Game, type GameOptions, type Turn } from './game.ts';
export type { Given, WorldFacts } from './given.ts';
export { stepPuzzle, type Step } from './step.ts';
export { defineWorld, parseWorld, type WorldSource } from './worlds.ts';

export { puzzle } from '../src/puzzle/vocabulary.ts';

export * from '../src/puzzle/effects.ts';
export * from '../src/puzzle/guards.ts';
