// `tacklezone/train`: the part of the library that loads TensorFlow.js.

// The trainer, and its models.
export { train, type TrainOptions, type TrainRequest } from './experiments/training/train.ts';
export type { TrainingProgress } from './experiments/training/self-play.ts';
export type { Evaluation, TrainSummary } from './experiments/training/summary.ts';
export { loadModel, saveModel } from './experiments/training/load-model.ts';

// Features and policies.
export { CANDIDATE_COLUMNS, CANDIDATE_WIDTH, FEATURE_VERSION } from './agents/neural/columns.ts';
export { SITUATION_COLUMNS, SITUATION_WIDTH } from './agents/neural/columns.ts';
export { ChoicesBuilder, type Choices, type Situations } from './agents/neural/choices.ts';
export { LegalMenu } from './agents/neural/menu.ts';
export { coachFromPolicy, type Policy, type PolicyCoachOptions } from './agents/neural/policy.ts';

// Experience.
export { Collector, type CollectOptions, type CollectorOptions } from './experiments/training/collector.ts';
export type { PlayerSpec } from './experiments/training/players.ts';
export type { ActorCritic, Experience, Rollout } from './experiments/training/rollout.ts';
export { earnings, potential } from './experiments/training/rewards.ts';
export { teachersChoice } from './experiments/training/teacher.ts';

// The built-in network, and its learner.
export type { Backend } from './experiments/limits.ts';
export { useBackend } from './experiments/training/backends.ts';
export { Network } from './agents/neural/network.ts';
export { Segments } from './agents/neural/segments.ts';
export { DivergedError, Learner, type Objective } from './experiments/training/learner.ts';
export { ppoObjectives } from './experiments/training/ppo.ts';
