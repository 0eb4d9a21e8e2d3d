import type { Style } from './text.ts';

/**
 * Mid-tones of the fixed palette, each readable on black and on white, which a theme's own yellow and blue
 * are not. No meaning rests on colour alone.
 */
export const COLOUR = { blue: 32, green: 29, orange: 166, violet: 133, grey: 244 } as const;

export const FAINT: Style = { fg: COLOUR.grey };
export const HEADING: Style = { fg: COLOUR.blue, bold: true };
export const WARNING: Style = { fg: COLOUR.orange, bold: true };
