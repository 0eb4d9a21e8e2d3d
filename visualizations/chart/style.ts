/** The colours of a chart that stands alone. The page sets the same variables for each of its themes. */
export const CHART_COLOURS = `
svg { --paper: #fff; --ink: #1c2330; --faint: #596376; --rule: #8791a3; --frame: #f5f7fa; --plate: #eef1f6; --guard: #8a4b00; --target: #6b3fc0 }
@media (prefers-color-scheme: dark) {
  svg { --paper: #1b212c; --ink: #e7ebf2; --faint: #a3adbf; --rule: #737f94; --frame: #12161e; --plate: #28303f; --guard: #f2c078; --target: #c4a9ff }
}`;

/** Each variable has a fallback, for programs that draw SVG but do not know variables' values. */
export const CHART_STYLE = `
.chart { font-family: Helvetica, Arial, 'Liberation Sans', sans-serif; font-size: 12px }
.chart text { fill: var(--ink, #1c2330) }
.chart .name { font-size: 15px; font-weight: 700 }
.chart .event, .chart .automatic { font-size: 13px; font-weight: 700 }
.chart .automatic, .chart .note { font-style: italic }
.chart .guard { fill: var(--guard, #8a4b00) }
.chart .target { fill: var(--target, #6b3fc0); font-weight: 700 }
.chart .action, .chart .note { fill: var(--faint, #596376) }
.chart .box { fill: var(--paper, #fff); stroke: var(--rule, #8791a3); stroke-width: 1.5 }
.chart .children > .box { fill: var(--frame, #f5f7fa) }
.chart .root > .box { stroke-width: 1 }
.chart .region > .box { stroke-dasharray: 7 4 }
.chart .rim, .chart .lamp { fill: none; stroke: var(--rule, #8791a3); stroke-width: 1.2 }
.chart .start { fill: var(--ink, #1c2330) }
.chart .line { fill: none; stroke: var(--rule, #8791a3); stroke-width: 1.5 }
.chart .head { fill: var(--rule, #8791a3) }
.chart .plate { fill: var(--plate, #eef1f6); stroke: var(--rule, #8791a3); stroke-width: 0.5 }`;
