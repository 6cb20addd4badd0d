import * as v from 'valibot';
import { ContentError } from '#engine/content/files.js';
import type { Schema } from '#engine/util/schemas.js';

/** Part of a save, or an error that says where it is damaged. */
export function checked<Value>(schema: Schema<Value>, json: unknown): Value {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new ContentError(
    `the save is damaged at ${v.getDotPath(issue) ?? 'its top'} (${issue.message.slice(0, 120)})`,
  );
}
