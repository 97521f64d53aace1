/** What a stored model says of itself. This file does not load TensorFlow.js, so a bad model is refused at once. */
import { ACTION_VERSION } from '../../env/actions/action.ts';
import { isRecord } from '../../env/input/fields.ts';
import { InputError, quoted } from '../../env/input/input-error.ts';
import { FEATURE_VERSION, ROW_WIDTHS, type MenuName } from './columns.ts';

/** `format` is raised whenever the network's layers are named or joined in another way. */
export const MODEL_VERSIONS = { format: 1, observations: FEATURE_VERSION, actions: ACTION_VERSION } as const;

/** What a model's `userDefinedMetadata` says it chooses among. Throws `InputError` unless it has this release's versions. */
export function checkMetadata(metadata: unknown): MenuName {
  const versions = isRecord(metadata) ? metadata.tacklezone : undefined;
  if (!isRecord(versions)) throw new InputError('This is not a Tacklezone model: it records no versions.');
  for (const [part, current] of Object.entries(MODEL_VERSIONS)) {
    if (versions[part] === current) continue;
    throw new InputError(
      `The model's ${part} version is ${quoted(versions[part])}, and this release plays version ${current}. Train it again, or use the release that made it.`,
    );
  }
  const { menu } = versions;
  if (typeof menu === 'string' && Object.hasOwn(ROW_WIDTHS, menu)) return menu as MenuName;
  throw new InputError(`The model is damaged: its menu is ${quoted(menu)}, and must be "legal" or "shortlist".`);
}
