/** Lines that bring a new game of the cave to each point, alive. */
const toStoreroom = 'take lantern. light it. e. e. n';
const withKey = `${toStoreroom}. s. s. take key`;

export const CAVE = {
  toStoreroom,
  toDarkGrotto: 'e. e. s',
  toNearLedge: 'take lantern. light it. e. e. s. s',
  withKey,
  /** On the Near Ledge, with the bell, the book, the lit candle and the moneybag lying there. */
  gathered: [
    'take lantern. light it. eat chocolate. drop chocolate. e. move stone. take moneybag',
    's. take all. dig. drop shovel. n. e. s. take key. n. n. unlock chest. open chest. take book. drop key',
    'take cookie. s. e. give cookie to dragon. n. take bell. s. w. s. s. light candle. drop all',
  ].join('. '),
  overTheBridge: 'take bell and book. e. e. e. drop all. w. w. w. take candle and moneybag. e. e. e',
};

export const CAVE_WON = `${CAVE.gathered}. ${CAVE.overTheBridge}. cast spell. n`;
