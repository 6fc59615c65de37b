export const severities = ['error', 'warning', 'information', 'hint'] as const;

export type Severity = (typeof severities)[number];

/** The settings that bear on mathematics. `project/settingsSchema.ts` defines and describes them. */
export interface Settings {
  readonly macros: Readonly<Record<string, string>>;
  readonly minSize: number;
  readonly minRenamedSize: number;
  readonly severity: Readonly<Record<string, Severity | 'off'>>;
  readonly symbols: Readonly<Record<'functions' | 'constants' | 'matrices' | 'declarations', readonly string[]>>;
  readonly model: boolean;
  readonly reportLikely: boolean;
}
