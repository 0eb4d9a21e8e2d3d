import { readFileSync, writeFileSync } from 'node:fs';
import { scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { framedScreenSvg } from '../../../support/screen-picture.ts';
import { openAdventure } from './playing.ts';

const PICTURE = 'docs/pictures/cave.svg';

slowTest("the README's picture is a real screen (UPDATE_PICTURES=1 redraws it)", async () => {
  process.env.QUESTCHART_HOME = scratch();
  const screen = await openAdventure('cave', { columns: 116, rows: 32 });
  await screen.play('take lantern', 'light it', 'e', 's', 'take shovel', 'dig', 'n', 'e', 'n', 'take cookie');
  await screen.play('south', 'east', 'fight dragon', 'west');
  await screen.type('give cookie to dragon');
  const picture = framedScreenSvg(screen);
  screen.terminal.close();
  if (process.env.UPDATE_PICTURES) writeFileSync(PICTURE, picture);
  expect(picture).toBe(readFileSync(PICTURE, 'utf8'));
});
