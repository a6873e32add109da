/** docs/hosting.md lists these, with the limits on messages from the protocol. */
export const HOSTING_LIMITS = {
  /** Rooms with someone connected. The others are only on disk. */
  rooms: 5000,
  connections: 12_000,
  watchersInARoom: 100,
  /** A classroom may share one address. */
  connectionsFromAnAddress: 200,
  /** Every new room takes a new connection, so this bounds those too. */
  connectionRateOfAnAddress: { burst: 400, perSecond: 2 },
  /** What may wait for a slow reader: more than the longest game. */
  bufferedBytes: 1024 * 1024,
  /** After this long without a request, a game leaves memory though its players stay. */
  idleMs: 60_000,
  /** The wait before a computer that could not choose its shot is asked again. */
  retryMs: 1000,
  /** A room in which no game has begun is removed this long after it was opened. */
  unbegunRoomMs: 7 * 24 * 60 * 60 * 1000,
  /** How often such rooms are looked for. */
  sweepMs: 60 * 60 * 1000,
};

export type HostingLimits = typeof HOSTING_LIMITS;
