export const workspaceLimits = {
  /** Findings reported for one file. The rest are counted in a notice. */
  findingsPerFile: 1000,
  /** Other places that one finding links to. */
  relatedPlaces: 10,
  /** Earlier formulas that one formula is evaluated against, for each way of finding candidates. */
  candidates: 4,
  /** Earlier formulas with like subtrees that are tried with stand-ins, which is much less work. */
  candidatesForStandIns: 8,
  /** The first members of a bucket of embeddings that later ones meet, so that near copies cost no more than other formulas. */
  neighbours: 12,
  /** Later sides of one chain that are indexed as equal to its first. */
  sidesPerChain: 16,
  /** Sides of a chain up to which a search takes any two of them for a step, and not only neighbours. */
  sidesPaired: 6,
  /** Formulas that a hover or a search's first answer catalogues for itself, where that has not been done yet. */
  cataloguedAtOnce: 24,
  /** Threads that help with a cold check. */
  threads: 5,
  /** Regions that the copies of a project on those threads may have together. */
  regionsOnThreads: 200_000,
  /** Regions up to which the command keeps all that it has worked out. */
  regionsKept: 60_000,
  /** Nodes of the trees that it keeps in a larger project. Each region takes the room of a few, so that all fits in 1 GB. */
  nodesKept: { least: 60_000, most: 1_200_000, perRegion: 2.5 },
  /** Rounds of loading files that are included from outside the checked folders. */
  includeRounds: 8,
  /** Packages and classes that one project takes from the TeX installation, and how many may load one another in a row. */
  installedPackages: 60,
  installedDepth: 3,
  /** Characters of one of them. */
  installedLength: 500_000,
  /** Folders of TEXINPUTS that are searched. */
  searchedFolders: 2000,
  /** How long `kpsewhich` may take. */
  texTreeMilliseconds: 3000,
  /** Characters of a site generator's settings in which its output folder is looked for. */
  toolSettingsLength: 100_000,
} as const;
