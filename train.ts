// `tacklezone/train`: the part of the library that loads TensorFlow.js.

// The trainer, and its models.
export { train, type TrainOptions, type TrainRequest, type TrainSummary } from './experiments/training/train.ts';
export type { TrainingProgress } from './experiments/training/self-play.ts';
export type { Evaluation } from './experiments/training/evaluation.ts';
export { loadModel, saveModel } from './experiments/training/load-model.ts';

// Features and policies.
export { CANDIDATE_COLUMNS, CANDIDATE_WIDTH, FEATURE_VERSION } from './agents/neural/columns.ts';
export { SITUATION_COLUMNS, SITUATION_WIDTH } from './agents/neural/columns.ts';
export { ChoicesBuilder, type Choices } from './agents/neural/choices.ts';
export { coachFromPolicy, type Policy, type PolicyCoachOptions } from './agents/neural/policy.ts';
export { useBackend, type Backend } from './agents/neural/backend.ts';
export { Network } from './agents/neural/network.ts';
export { Segments } from './agents/neural/segments.ts';

// Playing and learning.
export { EpisodePool } from './experiments/training/episode-pool.ts';
export type { Collected, CollectTask, EvaluateTask, Played } from './experiments/training/tasks.ts';
export type { Conditions, SavedTable } from './experiments/training/tables.ts';
export type { Experience } from './experiments/training/rollout.ts';
export { DivergedError, Learner, type Losses } from './experiments/training/learner.ts';
