import blessed from 'blessed';
import { COLOUR } from '../../../../ui/terminal/kit/theme.ts';

/** As WCAG defines it. */
function luminance(index) {
  const [red, green, blue] = blessed.colors.vcolors[index].map(
    (value) => ((value / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test.each(Object.entries(COLOUR))('%s stands out on black and on white', (_, index) => {
  expect((luminance(index) + 0.05) / 0.05).toBeGreaterThan(3.5);
  expect(1.05 / (luminance(index) + 0.05)).toBeGreaterThan(3.5);
});
