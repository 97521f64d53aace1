/** A search over settings, and then a comparison of the coach that it found with the one that it began with. */
import { isDeepStrictEqual } from 'node:util';
import { coachFileToJson } from '../../agents/coach-file.ts';
import { matchSeed } from '../../env/dice/seeds.ts';
import { DEFAULTS } from '../limits.ts';
import { namedApart, type Contestant } from '../matches/contestant.ts';
import { compareStudy, type CompareState } from '../studies/compare.ts';
import { fromEachEnd, type PairStudy } from '../studies/in-pairs.ts';
import type { CompareJob } from '../studies/jobs.ts';
import { summaryHead } from '../studies/totals.ts';
import { tuneVerdict } from '../studies/verdicts.ts';
import type { CompareSummary, TuneSummary } from '../summaries.ts';
import type { Value } from './knob.ts';
import { scriptIn, scriptOf, type TuneJob } from './request.ts';
import { settingsWith } from './settings.ts';
import { Spsa, stagesFor, type Search, type Trial } from './spsa.ts';

interface TuneState {
  readonly search: Search;
  /** What each stage's trials took from the field. */
  readonly points: number[];
  /** From the end of the search. */
  confirmation: CompareState | null;
}

/** The share of the matches that is kept for the confirmation. */
const CONFIRMING = 1 / 5;
/** Each trial is a new coach for the workers to set up, so it plays more than one pair. */
const PAIRS_PER_TRIAL = 4;

export function tuneStudy(job: TuneJob, seed: number): PairStudy<TuneState, TuneSummary> {
  const { knobs, against } = job;
  const [start] = job.contestants;
  const { style, settings } = scriptOf(start);
  const total = Math.floor(job.matches / 2);
  const budget = total * (1 - CONFIRMING);
  const stages = stagesFor(budget);
  const pairsPerStage = Math.floor(budget / stages);
  const searchPairs = stages * pairsPerStage;
  const spsa = new Spsa(knobs, stages);

  const fileWith = (values: readonly Value[]) =>
    coachFileToJson({ style, settings: settingsWith(settings, knobs, values) });
  const contestantWith = (values: readonly Value[], name: string, label = name): Contestant => ({
    name: `${label}@${start.team.name}`,
    coach: { kind: 'file', name, style, file: fileWith(values) },
    team: start.team,
  });

  // The confirmation has the run's first seeds, as `compare` would give it. The search has the next, and its trials the rest.
  const searchSeed = (index: number) => matchSeed(seed, total - searchPairs + index + 1);
  function trialAt(index: number, search: Search): { number: number; trial: Trial } {
    const number = Math.floor(index / PAIRS_PER_TRIAL) + 1;
    return { number, trial: spsa.trial(search, matchSeed(seed, total + number)) };
  }

  let comparison: PairStudy<CompareState, CompareSummary> | undefined;
  /** Only for a search that has ended. */
  function confirming(search: Search): PairStudy<CompareState, CompareSummary> {
    return (comparison ??= compareStudy(
      confirmationJob(job, contestantWith(spsa.values(search), 'tuned'), total - searchPairs),
      seed,
    ));
  }

  return {
    total,
    start: () => ({ search: spsa.start(), points: Array.from({ length: stages }, () => 0), confirmation: null }),
    planned: ({ search, confirmation }) => (confirmation ? total : search.path.length * pairsPerStage),

    pairAt(index, { search, confirmation }) {
      if (confirmation) return confirming(search).pairAt(index - searchPairs, confirmation);
      // Both halves of a trial meet the same opponent, from the same end, on the same dice.
      const { number, trial } = trialAt(index, search);
      const opponent = against[Math.floor(index / 2) % against.length];
      const [one, other] = ['a', 'b'].map((letter, half) => {
        const values = trial.map((probe) => probe.values[half]);
        return fromEachEnd(contestantWith(values, 'trial', `trial-${number}${letter}`), opponent, job)[index % 2];
      });
      return { seed: searchSeed(index), bouts: [one, other] };
    },

    add(state, outcomes, index) {
      const { search, confirmation } = state;
      if (confirmation) return confirming(search).add(confirmation, outcomes, index - searchPairs);
      const [one, other] = outcomes.map(({ own }) => own.points);
      spsa.add(search, trialAt(index, search).trial, one - other);
      state.points[Math.floor(index / pairsPerStage)] += one + other;
      if ((index + 1) % pairsPerStage === 0) spsa.step(search);
      if (index + 1 === searchPairs) state.confirmation = confirming(search).start();
    },

    summarise({ search, points, confirmation: state }) {
      const confirmation = confirming(search).summarise(state!);
      const values = spsa.values(search);
      const findings = {
        ...summaryHead(job, seed, 2 * total),
        against: against.map(({ name }) => name),
        settings: knobs.map((knob, place) => ({
          name: knob.name,
          from: knob.start,
          to: values[place],
          range: 'choices' in knob ? null : ([knob.least, knob.most] as const),
        })),
        coach: fileWith(values),
        confirmation,
      };
      const history = points.map((taken, stage) => ({
        matches: 2 * pairsPerStage * (stage + 1),
        trialScore: taken / (2 * pairsPerStage),
        values: spsa.values(search, stage + 1),
      }));
      return { ...findings, verdict: tuneVerdict(job, findings), history };
    },
  };
}

/** Where the field is the starting contestant alone, the two meet: it would only score 1/2 against itself. */
function confirmationJob(job: TuneJob, tuned: Contestant, pairs: number): CompareJob {
  const [start] = job.contestants;
  const playOf = ({ coach, team }: Contestant) => [scriptIn(coach)?.settings, team];
  const isDirect = job.against.every((opponent) => isDeepStrictEqual(playOf(opponent), playOf(start)));
  const [a, b] = namedApart([tuned, start]);
  return {
    ...job,
    command: 'compare',
    contestants: [a, b],
    against: isDirect ? [] : job.against,
    versusRules: null,
    drive: null,
    pairs,
    sequential: false,
    margin: DEFAULTS.margin,
  };
}
