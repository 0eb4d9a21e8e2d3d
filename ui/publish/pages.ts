// What goes into each kind of published page.
import type { World } from '../../src/world/world.ts';
import { FLOOR_PLAN_CSS } from '../../visualizations/floor-plan/svg-style.ts';
import type { PublishFlags } from '../cli/publish.ts';
import type { Edition } from '../published/game/sitting.ts';
import { builtCode, builtFile, documentOf } from './document.ts';

export async function gamePage(world: World, flags: PublishFlags): Promise<string> {
  const { definition, endings } = world;
  const { seed, input, directions } = flags;
  const { script, style } = builtCode('game');
  const hasHints = flags.hints && endings.some(({ outcome }) => outcome === 'won');
  return documentOf({
    title: definition.title,
    about: definition.about,
    script,
    style: style + FLOOR_PLAN_CSS,
    data: { definition, seed, input, directions } satisfies Edition,
    parts: { ...(hasHints && { hints: builtFile('hints.js') }) },
  });
}
