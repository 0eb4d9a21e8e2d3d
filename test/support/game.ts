import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { Game } from '../../src/session/game.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { drawMap } from '../../visualizations/floor-plan/text.ts';

const compiled = new WeakMap();

/** A game of a world's definition, in parser input unless the options say otherwise. */
export function newGame(definition, options = {}, host = {}) {
  if (!compiled.has(definition)) compiled.set(definition, compileWorld(definition));
  const settings = { seed: '7', input: 'parser', ...options };
  return new Game(startTurnCycle, compiled.get(definition), settings, { drawMap, ...host });
}

/** Sends each line, and returns the last reply with the view that follows it. */
export function play(game, ...lines) {
  const { text, outcome } = lines.map((line) => game.send(line)).at(-1);
  return { text, outcome, ...game.view() };
}

/** The commands that the turn cycle is sent for these lines, in short: `take key, putIn key box`. */
export function commandsSent(game, ...lines) {
  const sent = [];
  game.inspect(({ type, event }) => type === '@xstate.event' && event.command && sent.push(event.command));
  play(game, ...lines);
  return sent.map((command) => Object.values(command).join(' ')).join(', ');
}
