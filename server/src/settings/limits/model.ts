export const modelLimits = {
  /** Nodes of one tree. The network's work grows with their square, and a display of several lines has about 150. */
  nodes: 256,
  /** Operations spent on one tree's values. Past it, as with many nested integrals, the network sees structure alone. */
  valueSteps: 200_000,
  /** Rows, padding included, in one call of the runtime: enough to spread its overhead, and few enough for the cache. */
  rowsPerCall: 1024,
} as const;
