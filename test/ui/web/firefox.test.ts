import { pathToFileURL } from 'node:url';
import { scratch } from '../../support/cli.ts';
import { FIREFOX, launchFirefox } from '../../support/firefox.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { published } from './playing.ts';

/** An expression that waits until the page holds this text. */
const showing = (text) => `new Promise((resolve) => setInterval(() => {
  if (document.body?.innerText.includes(${JSON.stringify(text)})) resolve(true);
}, 20))`;

describeWith('Firefox', FIREFOX, 'a published game in Firefox', () => {
  slowTest(
    'is typed and clicked, gives a hint, and goes on after a reload',
    async () => {
      const address = pathToFileURL(published('cave', '--seed', '1')).href;
      const { open, type, click, evaluate, complaints, close } = await launchFirefox(scratch());
      const status = () => evaluate("document.querySelector('.status').textContent");
      try {
        await open(address);
        await type('take lan\t\neast\neat chocolate\n');
        for (const label of ['stone', 'move', 'Hint']) await click(label);
        await evaluate(showing('(Ask again for more.)'));
        expect(await status()).toBe('Stone Room Score 10/100 Turn 4');
        expect(await evaluate("document.querySelectorAll('.fp-room').length")).toBe(2);
        await open(address);
        expect(await status()).toBe('Stone Room Score 10/100 Turn 4');
        expect(complaints).toEqual([]);
      } finally {
        await close();
      }
    },
    120_000,
  );

  slowTest(
    'shows its charts, and the race is run',
    async () => {
      const { open, type, click, evaluate, complaints, close } = await launchFirefox(scratch());
      try {
        await open(pathToFileURL(published('cave', '--charts')).href);
        await type('east\nmove stone\n');
        await evaluate(
          "new Promise((resolve) => setInterval(() => frames[0]?.document.querySelector('main') && resolve(), 20))",
        );
        await evaluate(showing('stoneroom refused, in state weak'), true);
        await open(pathToFileURL(published('race', '--seed', '7')).href);
        for (const label of ['Faster', 'Faster', 'Faster', 'Start']) await click(label);
        await evaluate(showing('The winner is'));
        expect(complaints).toEqual([]);
      } finally {
        await close();
      }
    },
    120_000,
  );
});
