import * as z from 'zod';
import { defaultSettings, settingsSchema, type Settings } from './settings';

export const configurationName = 'eqlens.json';

/** Settings as someone wrote them, with the name to blame for a mistake. */
export interface SettingsSource {
  readonly name: string;
  readonly values: unknown;
}

export interface SettingsReading {
  readonly settings: Settings;
  readonly mistakes: readonly string[];
}

type Values = Record<string, unknown>;

/** Later sources win, key by key. A source with a mistake is left out whole, and the mistake is named. */
export function readSettings(sources: readonly SettingsSource[]): SettingsReading {
  const mistakes: string[] = [];
  let merged: Values = {};
  for (const { name, values } of sources) {
    const result = settingsSchema.safeParse(values);
    if (result.success) merged = overlay(merged, values as Values);
    else mistakes.push(...result.error.issues.map((issue) => `${name}: ${describe(issue)}`));
  }
  return { settings: sources.length > 0 ? settingsSchema.parse(merged) : defaultSettings, mistakes };
}

/** The values in the text of an eqlens.json. Throws a SyntaxError if it is not JSON. */
export function parseConfiguration(text: string): unknown {
  const values: unknown = JSON.parse(text);
  if (isValues(values)) delete values.$schema;
  return values;
}

function isValues(value: unknown): value is Values {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function overlay(under: Values, over: Values): Values {
  const merged = { ...under };
  for (const [key, value] of Object.entries(over)) {
    const earlier = merged[key];
    merged[key] = isValues(earlier) && isValues(value) ? overlay(earlier, value) : value;
  }
  return merged;
}

function describe(issue: z.core.$ZodIssue): string {
  const path = issue.path.map(String);
  if (issue.code === 'unrecognized_keys') {
    const unknown = issue.keys.map((key) => `"${[...path, key].join('.')}"`).join(', ');
    return `${unknown} is not a setting. Allowed: ${keysAt(path).join(', ')}.`;
  }
  const message = issue.code === 'invalid_key' ? issue.issues[0]!.message : issue.message;
  return path.length > 0 ? `"${path.join('.')}": ${message}.` : `${message}.`;
}

function keysAt(path: readonly string[]): string[] {
  return Object.keys(path.reduce((values, key) => values[key] as Values, defaultSettings as Values));
}
