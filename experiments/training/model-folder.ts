/** A model on disk, in TensorFlow.js's own layout: `model.json` and the weights that it names. This loads no TensorFlow.js. */
import { createHash, hash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { glob, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { io } from '@tensorflow/tfjs-core';
import * as z from 'zod/mini';
import { checkMetadata } from '../../agents/neural/model-format.ts';
import { InputError, printable, within } from '../../env/input/input-error.ts';
import { parseWith } from '../../env/input/parse.ts';
import { readJsonFile } from '../files/user-file.ts';
import { LIMITS } from '../limits.ts';
import { FILES, replaceFile } from '../runs/files.ts';

export const MODEL_JSON = 'model.json';

/** The weights' file is named for its contents. That shows up damage, and lets `model.json` switch to new weights in one write. */
const WEIGHTS_FILE = /^weights-[\da-f]{16}\.bin$/;
const weightsFileFor = (bytes: Uint8Array) => `weights-${hash('sha256', bytes).slice(0, 16)}.bin`;

const modelJson = z.looseObject({
  modelTopology: z.looseObject({}),
  userDefinedMetadata: z.optional(z.record(z.string(), z.any())),
  weightsManifest: z.tuple([
    z.object({
      paths: z.tuple([z.string().check(z.regex(/^[^/\\]+$/))]),
      weights: z.array(z.looseObject({ name: z.string(), shape: z.array(z.int()), dtype: z.literal('float32') })),
    }),
  ]),
});

export interface StoredModel {
  readonly artifacts: io.ModelArtifacts;
  /** The same for a model and its copies. */
  readonly digest: string;
}

/** Throws `InputError`, with the cause, for a model that is missing, damaged or made for another release. */
export function readModel(folder: string): StoredModel {
  const path = join(folder, MODEL_JSON);
  if (!existsSync(path)) {
    const inner = join(folder, FILES.model);
    const hint = existsSync(join(inner, MODEL_JSON)) ? ` Did you mean ${inner}?` : '';
    throw new InputError(printable(`${folder} is not a model: it holds no ${MODEL_JSON}.${hint}`));
  }
  const json = readJsonFile(path);
  return within(printable(folder), () => {
    const { weightsManifest, ...rest } = parseWith(modelJson, json, MODEL_JSON);
    checkMetadata(rest.userDefinedMetadata);
    const [{ paths, weights: weightSpecs }] = weightsManifest;
    const numbers = weightSpecs.reduce((total, { shape }) => total + shape.reduce((size, side) => size * side, 1), 0);
    const bytes = readWeights(folder, paths[0], numbers * Float32Array.BYTES_PER_ELEMENT);
    const digest = createHash('sha256').update(JSON.stringify(rest.modelTopology)).update(bytes).digest('hex');
    return { artifacts: { ...rest, weightSpecs, weightData: bytes.buffer }, digest };
  });
}

function readWeights(folder: string, file: string, expected: number): Uint8Array<ArrayBuffer> {
  const damaged = (cause: string) => new InputError(`The model is damaged: ${printable(file)} ${cause}.`);
  if (expected > LIMITS.modelMegabytes * 1024 ** 2) {
    throw new InputError(`The model is over the limit of ${LIMITS.modelMegabytes} MB.`);
  }
  const found = statSync(join(folder, file), { throwIfNoEntry: false });
  if (!found?.isFile()) throw damaged('is missing');
  if (found.size !== expected) throw damaged(`has ${found.size} bytes where ${MODEL_JSON} lists ${expected}`);
  const bytes = new Uint8Array(readFileSync(join(folder, file)));
  if (WEIGHTS_FILE.test(file) && file !== weightsFileFor(bytes)) throw damaged('no longer matches its checksum');
  return bytes;
}

/** Replaces the folder's model. A kill at any moment leaves the old one or the new one, whole. */
export async function writeModel(
  folder: string,
  { weightSpecs, weightData, ...rest }: io.ModelArtifacts,
): Promise<void> {
  const bytes = Buffer.concat([weightData ?? []].flat().map((part) => new Uint8Array(part)));
  const file = weightsFileFor(bytes);
  await mkdir(folder, { recursive: true });
  await replaceFile(join(folder, file), bytes);
  const weightsManifest = [{ paths: [file], weights: weightSpecs }];
  await replaceFile(join(folder, MODEL_JSON), JSON.stringify({ ...rest, weightsManifest }));
  for await (const old of glob('weights-*', { cwd: folder })) {
    if (old !== file && WEIGHTS_FILE.test(old.replace(/\.draft$/, ''))) await rm(join(folder, old));
  }
}
