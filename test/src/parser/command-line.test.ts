import { house } from '../../../machines/worlds/house.ts';
import { lineFor } from '../../../src/parser/command-line.ts';
import { DIRECTIONS } from '../../../src/schema/direction.ts';
import { newGame } from '../../support/game.ts';

test.each(DIRECTIONS)(
  'a line that sends a thing %s is taken for that, and not for a particle',
  (direction) => {
    for (const verb of ['throw', 'move']) {
      const game = newGame(house);
      const command = { verb, thing: 'project', direction };
      const heard = [];
      game.inspect(({ type, event }) => type === '@xstate.event' && heard.push(event.command));
      game.send(lineFor(game.world, command));
      expect(heard).toEqual([command]);
    }
  },
);
