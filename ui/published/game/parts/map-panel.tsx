import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../../../src/session/game.ts';
import { mapInWords } from '../../../../visualizations/floor-plan/words.ts';
import { PlanCanvas } from '../../../../visualizations/page/parts/map-view.tsx';

export function MapPanel({ game }: { readonly game: Game }): VNode {
  const plan = useMemo(() => game.plan(), [game.state]);
  // However the player has moved the map, it finds them again in the next room.
  const arrangement = useMemo(() => ({ collapsed: new Set<string>() }), [plan.here]);
  return useMemo(
    () => (
      <aside class="map" aria-label="Map">
        <PlanCanvas plan={plan} arrangement={arrangement} legible={0.72} />
        <p class="unseen">{mapInWords(plan).join(' ')}</p>
      </aside>
    ),
    [JSON.stringify(plan)],
  );
}
