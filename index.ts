// The library. What needs TensorFlow.js is in `train.ts`.

// Environments and the engine.
export { Env, type EnvOptions } from './experiments/gym/env.ts';
export { VectorEnv, type ThreadedOptions, type VectorEnvOptions } from './experiments/gym/vector-env.ts';
export type { EnvSnapshot, Info, ResetOptions, ResetResult, StepResult } from './env/gym/env.ts';
export type { VectorStep } from './experiments/gym/shard.ts';
export { DEFAULT_SHAPING, type Shaping } from './env/gym/shaping.ts';
export { Match, type MatchOptions } from './env/match.ts';
export { fixtureOf, type Fixture, type MatchSettings } from './env/fixture.ts';
export { matchSeed } from './env/dice/seeds.ts';
export { InputError } from './env/input/input-error.ts';
export { IllegalActionError } from './env/actions/illegal-action.ts';

// Actions and observations.
export { Act, ACTION_COUNT, ACTION_VERSION, argumentOf, kindOf, squareOf } from './env/actions/action.ts';
export { choosePlayer, chooseSquare, declare, goTo, type Action, type ActionMode } from './env/actions/action.ts';
export { describeAction } from './env/actions/kinds.ts';
export { Column, Field, FIELDS_START, Plane, PLAYER_BYTES, PLAYERS_START } from './env/gym/observation.ts';
export { OBSERVATION_SIZE, OBSERVATION_VERSION } from './env/gym/observation.ts';

// Reading a position.
export type { StateView } from './env/state/state.ts';
export { Ball, Decision, Face, Flag, Phase, PlayerAction, Side, Status, Weather } from './env/state/terms.ts';
export { forward, NOBODY, otherSide, playerOf, sideOf, slotOf, type Player, type Players } from './env/state/terms.ts';
export { PlayerTally, Tally, Turnover } from './env/state/tallies.ts';
export { distance, neighbour, NOWHERE, squareAt, xOf, yOf, type Direction, type Square } from './env/square.ts';
export { bitsOf } from './env/bits.ts';
export { Roll } from './env/dice/dice.ts';
export { Skill, SKILLS } from './env/skills/skills.ts';
export { diceRolled, facesShown, rerollTarget, rollInQuestion, subjectOf } from './env/rules/question.ts';
export { catchTarget, dodgeTarget, goForItTarget, pickUpTarget } from './env/rules/targets.ts';
export { blockDice } from './env/rules/strength.ts';
export { Routes } from './env/routes/routes.ts';

// League matches: cards, staff and what they leave behind.
export { Card, CARDS, Deck, Moment, type CardInfo } from './env/cards/cards.ts';
export { withHands, type HandsSource } from './env/cards/hands.ts';
export { CardUse, Harm, Service, Spell, Staff, type LeagueSettings } from './env/league-match/terms.ts';
export { cardInQuestion, harmInQuestion, momentsInQuestion, priceInQuestion } from './env/league-match/question.ts';
export { spellInQuestion, staffInQuestion } from './env/league-match/question.ts';
export { leagueResult, type LeagueResult, type PlayerResult, type SideResult } from './env/league-match/result.ts';
export { isLeagueDecision } from './env/state/terms.ts';
export { decideLeague } from './agents/script/league/decide.ts';

// Coaches.
export type { Coach } from './env/coach.ts';
export type { View } from './env/view.ts';
export { COACHES } from './agents/coaches.ts';
export { loadCoach } from './experiments/gym/opponent.ts';

// Teams, rulesets and scenarios.
export { teamOf, teamToJson, type Team, type TeamSource } from './env/teams/team.ts';
export type { TeamPlayer } from './env/teams/player.ts';
export { checkTeam, type TeamCheck } from './env/teams/check.ts';
export { RACES } from './env/teams/races.ts';
export { READY_TEAMS } from './env/teams/ready-teams.ts';
export { rulesetOf, rulesetToJson, type RulesetSource } from './env/rulesets/ruleset-of.ts';
export type { Ruleset } from './env/rulesets/ruleset.ts';
export type { Formation } from './env/formations/formation.ts';
export { readFormation } from './env/formations/read-formation.ts';
export { loadFormation, loadRuleset, loadTeam } from './experiments/files/load.ts';
export { scenarioOf, type Scenario, type ScenarioSource } from './env/scenarios/scenario.ts';
export { loadScenario } from './experiments/files/scenario.ts';
export { odds, type Odds, type StepOdds } from './env/odds/odds.ts';

// Leagues.
export { League, type LeagueOptions, type ManagerSource } from './experiments/league/library.ts';
export type { LeagueSnapshot, NextMatch, PostMatch } from './env/league/league.ts';
export type { Manager, Offer, Office } from './env/league/manager.ts';
export { LEAGUE_CARD, type LeagueTables } from './env/league/tables.ts';
export { teamRating } from './env/teams/value.ts';
export { loadManager } from './experiments/league/manager-spec.ts';
export { league } from './experiments/league/league.ts';
export type { LeagueRequest } from './experiments/league/request.ts';
export type { LeagueSummary } from './experiments/league/summary.ts';

// Many matches, and what they mean.
export { compare, runExperiment, simulate, tournament, tune } from './experiments/studies/commands.ts';
export type { CompareRequest, SimulateRequest, TournamentRequest } from './experiments/studies/requests.ts';
export type { TuneRequest } from './experiments/tuning/request.ts';
export type { Run, RunOptions } from './experiments/runs/carry-out.ts';
export type { Progress } from './experiments/runs/study.ts';
export type * from './experiments/summaries.ts';
export { writeReport } from './experiments/reports/report.ts';
export { pairStatistics, type PairStatistics } from './experiments/statistics/pairs.ts';
export { sequentialTest, type SequentialTest } from './experiments/statistics/verdict.ts';
export { fitRatings, type PairingCounts, type Rating } from './experiments/statistics/ratings.ts';
