import { turnCycle } from '../../../machines/turn-cycle.ts';
import type { Game } from '../../../src/session/game.ts';
import type { StateTree } from '../../../src/session/view.ts';
import { tidy } from '../../../src/text/printable.ts';
import { mapMaker, type MapMaker, type TextMap } from '../../../visualizations/floor-plan/text.ts';
import { everyState, type ShownMachine, type ShownState } from './panes/machines.ts';

/** What the panes show of a game at one moment. All of its text is printable. */
export interface ScreenModel {
  readonly room: string;
  readonly facing: string | undefined;
  readonly turn: number;
  readonly score: string;
  readonly seed: string;
  readonly ending: 'won' | 'lost' | undefined;
  readonly prompt: string;
  readonly carrying: readonly string[];
  /** The turn cycle, then the puzzles met so far. */
  readonly machines: readonly ShownMachine[];
  /** Laid out when first asked for, since a narrow screen may never show it. */
  map(): TextMap;
  readonly mapOf: MapMaker;
}

const shown = ({ name, active, seen, changed, substates }: StateTree): ShownState => ({
  name: tidy(name),
  active,
  seen,
  changed,
  states: substates.map(shown),
});

const positionOf = (states: readonly ShownState[]): string =>
  everyState(states)
    .map(({ active }) => Number(active))
    .join('');

/** The previous model shows which machines have changed state since, and its map layout is reused. */
export function screenModelOf(game: Game, before: ScreenModel | undefined): ScreenModel {
  const { room, turn, score, status } = game.view();
  const { seed, carrying, puzzles } = game.paneContents();
  const { maxScore } = game.world.definition;
  const phase = game.actor.getSnapshot().value;
  const phases = Object.keys(turnCycle.states).map((name) => ({
    name,
    active: name === phase,
    seen: false,
    changed: false,
    states: [],
  }));

  const earlier = new Map(before?.machines.slice(1).map((machine) => [machine.name, machine]));
  const now = 1 + Math.max(0, ...[...earlier.values()].map(({ movedAt }) => movedAt));
  const machines = puzzles.map(shown).map(({ name, states }) => {
    const old = earlier.get(name);
    return {
      name,
      states,
      movedAt: old && positionOf(old.states) === positionOf(states) ? old.movedAt : now,
    };
  });

  const mapOf = before?.mapOf ?? mapMaker();
  let map: TextMap | undefined;
  return {
    room: tidy(room),
    facing: game.settings.directions === 'relative' ? game.state.progress.facing : undefined,
    turn,
    score: maxScore ? `${score}/${maxScore}` : String(score),
    seed: tidy(seed),
    ending: status === 'won' || status === 'lost' ? status : undefined,
    prompt: game.awaiting === 'answer' ? '? ' : '> ',
    carrying: carrying.map(({ name, states }) =>
      tidy(states.length > 0 ? `${name} (${states.join(', ')})` : name),
    ),
    machines: [{ name: turnCycle.id, states: phases, movedAt: 0 }, ...machines],
    map: () => (map ??= mapOf(game.plan())),
    mapOf,
  };
}
