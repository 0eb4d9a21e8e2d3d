import { describeRoom } from '../prose/describe.ts';
import { spoken, type Paragraph } from '../prose/paragraph.ts';
import { paragraphsOf } from '../prose/wording.ts';
import { narrate } from '../turn/narrate.ts';
import { beginGame } from '../turn/phases.ts';
import type { Happening } from '../world/fact.ts';
import { message, type Message } from '../world/message.ts';
import { sceneOf, type Tally } from '../world/scene.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import { menuLines } from './letter-menu.ts';
import type { Settings } from './state/settings.ts';
import { repeating, type Shown } from './state/undo-history.ts';

/** Returns the state at turn 0, and adds the opening text to `lines`. */
export function openAfresh(
  world: World,
  seed: string,
  settings: Settings,
  lines: Paragraph[],
  tally?: Tally,
): WorldState {
  const { state, happenings } = beginGame(world, seed);
  const scene = sceneOf(world, state, settings.directions === 'relative', tally);
  if (settings.input === 'menu') lines.push(...menuLines(scene));
  const intro = spoken(scene, world.definition.intro);
  if (intro) lines.push({ text: lines.length > 0 ? `\n${intro}` : intro, style: 'puzzle' });
  lines.push(...arrival(world, state, settings, happenings, tally));
  return state;
}

/** The room, then the text of the puzzles' initial entry effects, then the ending if there is one. */
function arrival(
  world: World,
  state: WorldState,
  settings: Settings,
  happenings: readonly Happening[],
  tally: Tally | undefined,
): Paragraph[] {
  const relative = settings.directions === 'relative';
  const told = happenings.filter(({ fact }) => fact.kind !== 'moved');
  return [
    ...describeRoom(sceneOf(world, state, relative, tally)),
    ...narrate(world, state, told, state, { relative, brief: false, tally }),
  ];
}

/** Describes where the player is after an undo, a redo or a restore. The news is given the turn, as its NUMBER. */
export function bearings(
  world: World,
  state: WorldState,
  settings: Settings,
  news: Message,
  shown: Shown,
  happenings: readonly Happening[] = [],
): Paragraph[] {
  const scene = sceneOf(world, state, false, repeating(shown));
  return [
    ...paragraphsOf(scene, 'note', message(news.message, { ...news.slots, NUMBER: state.progress.turn })),
    ...arrival(world, state, settings, happenings, repeating(shown)),
  ];
}

/** The opening text of a game that starts from a save. */
export function resumedLines(
  world: World,
  state: WorldState,
  settings: Settings,
  shown: Shown,
  happenings?: readonly Happening[],
): Paragraph[] {
  return [
    ...(settings.input === 'menu' ? menuLines(sceneOf(world, state, false, repeating(shown))) : []),
    ...bearings(world, state, settings, message('restore.resumed'), shown, happenings),
  ];
}
