const LIGHT = `--fp-paper:#fbfaf6;--fp-room:#fff;--fp-wall:#8a8f98;--fp-ink:#1f2430;--fp-faint:#5d6470;
--fp-here:#0b6bcb;--fp-here-room:#e8f2fd;--fp-person:#9a2d91;--fp-obstacle:#b3480a;--fp-end:#1a7348`;
const DARK = `--fp-paper:#14171d;--fp-room:#1e232c;--fp-wall:#6f7887;--fp-ink:#e7eaf0;--fp-faint:#a3abb9;
--fp-here:#6cb4ff;--fp-here-room:#16304d;--fp-person:#eb9ce3;--fp-obstacle:#ffa866;--fp-end:#74d6a2`;

export const FLOOR_PLAN_FONT = 'system-ui,"Segoe UI",Helvetica,Arial,sans-serif';

/** Follows the system's colour scheme, unless an ancestor has `data-theme="light"` or `"dark"`. */
export const FLOOR_PLAN_CSS = `.floor-plan{${LIGHT};font:12px ${FLOOR_PLAN_FONT}}
@media (prefers-color-scheme:dark){.floor-plan{${DARK}}}
[data-theme=light] .floor-plan{${LIGHT}}
[data-theme=dark] .floor-plan{${DARK}}
.floor-plan text{fill:var(--fp-ink);text-anchor:middle}
.floor-plan .fp-paper{fill:var(--fp-paper)}
.floor-plan .fp-walls{fill:var(--fp-room);stroke:var(--fp-wall);stroke-width:1.5}
.floor-plan .fp-here .fp-walls{fill:var(--fp-here-room);stroke:var(--fp-here);stroke-width:2.5}
.floor-plan .fp-name{font-size:13px;font-weight:600}
.floor-plan .fp-player{fill:var(--fp-here);font-weight:600}
.floor-plan .fp-person{fill:var(--fp-person)}
.floor-plan .fp-thing{fill:var(--fp-faint);font-style:italic}
.floor-plan .fp-end{fill:var(--fp-end);font-weight:600}
.floor-plan .fp-legend{fill:var(--fp-faint);text-anchor:start}
.floor-plan .fp-door{fill:none;stroke:var(--fp-wall);stroke-width:2.5}
.floor-plan .fp-stairs{stroke-width:9;stroke-dasharray:2 3}
.floor-plan .fp-obstacle{fill:none;stroke:var(--fp-obstacle);stroke-width:2;stroke-linejoin:round}
.floor-plan .fp-lock{fill:var(--fp-obstacle)}
.floor-plan .fp-arrow{fill:var(--fp-ink)}
.floor-plan .fp-tag{fill:var(--fp-paper);stroke:var(--fp-end);stroke-width:1.2}
`;
