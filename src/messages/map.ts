// The map in words. They are apart so that whatever draws a map need not load the whole catalogue.
export const MAP_MESSAGES = {
  'map.room': '{ROOM}: {semicolons LIST}.',
  'map.noExits': '{ROOM}: no doors.',
  'map.noted': '{NAME} ({commas LIST})',
  'map.here': 'you are here',
  'map.hereFacing': 'you are here, facing {DIRECTION}',
  'map.people': 'with {commas LIST}',
  'map.exit': '{DIRECTION} to {ROOM}',
  'map.unexplored': '{DIRECTION} unexplored',
  'map.locked': 'locked',
  'map.doorOpen': 'door open',
  'map.doorClosed': 'door closed',
  'map.narrow': 'narrow',
  'map.oneWay': 'one way',
};
