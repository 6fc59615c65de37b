import * as z from 'zod';
import { defaultSettings, settingsSchema, type ProjectSettings } from './settingsSchema';

export const configurationName = 'eqlens.json';

/** The keys and indices that lead to a value. */
export type SettingPath = readonly (string | number)[];

/** ProjectSettings as someone wrote them, with the name to blame for a mistake. */
export interface SettingsSource {
  readonly name: string;
  readonly values: unknown;
}

export interface WrongSetting {
  readonly source: SettingsSource;
  readonly path: SettingPath;
  readonly message: string;
}

export interface CheckedSettings {
  readonly settings: ProjectSettings;
  readonly mistakes: readonly WrongSetting[];
}

type Values = Record<string, unknown>;

/** Later sources win, key by key. A value with a mistake is named and left out, and all the others hold. */
export function readSettings(sources: readonly SettingsSource[]): CheckedSettings {
  const mistakes: WrongSetting[] = [];
  let merged: Values = {};
  for (const source of sources) {
    const wrong = settingsSchema.safeParse(source.values).error?.issues.flatMap(describe) ?? [];
    mistakes.push(...wrong.map((each) => ({ ...each, source })));
    const paths = wrong.map(({ path }) => path);
    if (isValues(source.values)) merged = overlay(merged, without(source.values, paths) as Values);
  }
  return { settings: sources.length > 0 ? settingsSchema.parse(merged) : defaultSettings, mistakes };
}

export function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A copy of some JSON that lacks the values at these paths. */
export function without(value: unknown, paths: readonly SettingPath[]): unknown {
  if (paths.length === 0 || typeof value !== 'object' || value === null) return value;
  const kept = Object.entries(value).flatMap(([key, inner]) => {
    const below = paths.filter((path) => String(path[0]) === key).map((path) => path.slice(1));
    return below.some((path) => path.length === 0) ? [] : [[key, without(inner, below)] as const];
  });
  return Array.isArray(value) ? kept.map(([, inner]) => inner) : Object.fromEntries(kept);
}

function overlay(under: Values, over: Values): Values {
  const merged = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const earlier = merged[key];
    merged[key] = isValues(earlier) && isValues(value) ? overlay(earlier, value) : value;
  }
  return merged;
}

function describe(issue: z.core.$ZodIssue): Omit<WrongSetting, 'source'>[] {
  const path = issue.path as SettingPath;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({
      path: [...path, key],
      message: `"${[...path, key].join('.')}" is not a setting. Allowed: ${keysAt(path).join(', ')}.`,
    }));
  }
  const message = issue.code === 'invalid_key' ? issue.issues[0]!.message : issue.message;
  return [{ path, message: path.length > 0 ? `"${path.join('.')}": ${message}.` : `${message}.` }];
}

function keysAt(path: SettingPath): string[] {
  return Object.keys(path.reduce((values: Values, key) => values[key] as Values, defaultSettings));
}
