// Kinds of world that are hard on the checker, at any size. Each is the YAML that `worldOf` takes.
const times = (count, each) => Array.from({ length: count }, (_, i) => each(i));

/** Rooms r0, r1… from west to east. */
export const rowOfRooms = (count) =>
  times(count, (i) => `r${i}: { exits: { ${i < count - 1 ? `east: r${i + 1}` : ''} } }`).join(', ');

const arriving = (room) => `{ id: arriving, always: { guard: { inRoom: ${room} }, actions: { end: win } } }`;

export const corridor = (rooms) => `
player: { in: r0 }
rooms: { ${rowOfRooms(rooms)} }
things: { pebble: { in: r0 } }
puzzles: [${arriving(`r${rooms - 1}`)}]
`;

/** Each room has a drip of its own. `isLuckFirst` writes the draw before the room, so that it is made everywhere. */
export function drippingTunnel(rooms, isLuckFirst = true) {
  const drip = (i) => {
    const parts = ['{ chance: 15 }', `{ inRoom: r${i} }`];
    return `{ guard: [${isLuckFirst ? parts : parts.toReversed()}], actions: { count: { name: damp } } }`;
  };
  return `
player: { in: r0 }
rooms: { ${rowOfRooms(rooms)} }
counters: { damp: { max: 2 } }
puzzles: [{ id: drips, on: { tick: [${times(rooms - 1, drip)}] } }, ${arriving(`r${rooms - 1}`)}]
`;
}

/** A square of offices with a door in every wall. The clerk, once rung for, walks from one corner to the other. */
export function offices(side) {
  const last = side * side - 1;
  const ways = (i) => [
    ...(i % side < side - 1 ? [['east', i + 1]] : []),
    ...(i + side <= last ? [['south', i + side]] : []),
  ];
  const exits = (i) => ways(i).map(([way, to]) => `${way}: { to: r${to}, door: ${way}${i} }`);
  const doors = times(last + 1, (i) => ways(i).map(([way]) => `${way}${i}: { key: passkey }`)).flat();
  return `
player: { in: r0 }
rooms: { ${times(last + 1, (i) => `r${i}: { exits: { ${exits(i)} } }`)} }
things: { passkey: { in: r0 }, bell: { in: r0, fixed: true }, ${doors} }
people: { clerk: { in: r${last} } }
puzzles:
  - id: summons
    on: { did.push: { guard: { thingIs: bell }, actions: { send: { person: clerk, to: r0 } } } }
    always: { guard: { at: { thing: clerk, in: r0 } }, actions: { end: win } }
`;
}

/** So many bags that take anything, a lamp for the dark, and a truffle that can be eaten or left behind. */
export const luggage = (bags) => `
player: { in: porch }
rooms:
  porch: { exits: { north: larder, down: { to: lane, oneWay: true } } }
  larder: { dark: true }
  lane:
things:
  lamp: { in: porch, lightable: true }
  truffle: { in: larder, bites: 1 }
  ${times(bags, (i) => `bag${i}: { in: porch, container: true, openable: true, open: true }`).join('\n  ')}
puzzles: [{ id: market, always: { guard: { inRoom: lane, carrying: truffle }, actions: { end: win } } }]
`;
