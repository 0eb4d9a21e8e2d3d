import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { mapInWords } from '../../../../src/prose/map.ts';
import type { Game } from '../../../../src/session/game.ts';
import type { FloorPlan } from '../../../../src/world/floor-plan.ts';
import { PlanCanvas } from '../../../../visualizations/page/parts/map-view.tsx';

export function MapPanel({ game }: { readonly game: Game }): VNode {
  const [plan, setPlan] = useState<FloorPlan | undefined>(undefined);
  // After the reply has been painted, which a large map would hold up.
  useEffect(() => {
    const next = game.plan();
    if (JSON.stringify(next) !== JSON.stringify(plan)) setPlan(next);
  }, [game.state]);
  // However the player has moved the map, it finds them again in the next room.
  const arrangement = useMemo(() => ({}), [plan?.here]);
  const words = useMemo(() => plan && mapInWords(plan).join(' '), [plan]);
  return (
    <aside class="map" aria-label="Map">
      {plan && <PlanCanvas plan={plan} arrangement={arrangement} legible="contents" />}
      <p class="unseen">{words}</p>
    </aside>
  );
}
