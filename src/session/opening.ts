import { MENU } from '../parser/menu.ts';
import { describeRoom } from '../prose/describe.ts';
import { spoken, type Paragraph } from '../prose/paragraph.ts';
import { narrate, narrateEnding } from '../turn/narrate.ts';
import { beginGame } from '../turn/phases.ts';
import { sceneOf } from '../world/scene.ts';
import type { WorldState } from '../world/state.ts';
import type { World } from '../world/world.ts';
import type { Settings } from './session.ts';

/** Returns the state at turn 0, and adds the opening text to `lines`. */
export function openAfresh(world: World, seed: string, settings: Settings, lines: Paragraph[]): WorldState {
  const { state, happenings } = beginGame(world, seed);
  const relative = settings.directions === 'relative';
  const scene = sceneOf(world, state, relative);
  if (settings.input === 'menu') lines.push(...MENU);
  const intro = spoken(scene, world.definition.intro);
  if (intro) lines.push({ text: lines.length > 0 ? `\n${intro}` : intro, style: 'puzzle' });
  lines.push(...describeRoom(scene));
  const told = happenings.filter(({ fact }) => fact.kind !== 'moved');
  lines.push(...narrate(world, state, told, state, { relative, brief: false }));
  return state;
}

/** Where the player finds themselves after a jump in time. */
export function bearings(world: World, state: WorldState, settings: Settings, news: string): Paragraph[] {
  const scene = sceneOf(world, state, settings.directions === 'relative');
  const lines: Paragraph[] = [
    { text: `${news} This is turn ${state.progress.turn}.`, style: 'note' },
    ...describeRoom(scene),
  ];
  narrateEnding({ ...scene, lines });
  return lines;
}

/** The opening text of a game that starts from a save. */
export function resumedLines(world: World, state: WorldState, settings: Settings): Paragraph[] {
  return [...(settings.input === 'menu' ? MENU : []), ...bearings(world, state, settings, 'Restored.')];
}
