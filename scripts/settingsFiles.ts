import * as z from 'zod';
import { entrySchema } from '../server/src/library/entry';
import { settingsSchema } from '../server/src/project/settingsSchema';

type Schema = z.core.JSONSchema.JSONSchema;

/** A setting that is a group of others, such as `severity`, becomes one setting for each: `eqlens.severity.duplicate`. */
function flattened(prefix: string, { properties = {} }: Schema): [string, Schema][] {
  return Object.entries(properties as Record<string, Schema>).flatMap(([key, schema]) =>
    schema.properties ? flattened(`${prefix}.${key}`, schema) : [[`${prefix}.${key}`, schema] as [string, Schema]],
  );
}

function jsonSchema(): Schema {
  const { library } = settingsSchema.shape;
  const withEntries = settingsSchema.extend({
    library: z.array(entrySchema).default([]).describe(library.description!),
  });
  return z.toJSONSchema(withEntries, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema }) {
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
}

/** The JSON schema of eqlens.json. */
export function configurationSchema(): Schema {
  const { properties, ...rest } = jsonSchema();
  return { ...rest, title: 'eqlens.json', properties: { $schema: { type: 'string' }, ...properties } };
}

/** The `contributes.configuration` of the extension's manifest. Each workspace folder may have its own values. */
export function manifestSettings(): object {
  const settings = flattened('eqlens', jsonSchema());
  return {
    title: 'EqLens',
    properties: Object.fromEntries(
      settings.map(([name, schema], order) => [name, { ...schema, scope: 'resource', order }]),
    ),
  };
}
