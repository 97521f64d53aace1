/** The second step after a match: MVPs, Star Player Points, and the rolls that they earn. */
import type { Dice } from '../dice/dice.ts';
import type { SideResult } from '../league-match/result.ts';
import type { Ruleset } from '../rulesets/ruleset.ts';
import type { TeamPlayer } from '../teams/player.ts';
import { positionOf, raceOf } from '../teams/races.ts';
import { MOST_SPP } from '../teams/read-players.ts';
import type { Team } from '../teams/team.ts';
import { improved, rollForStarPlayer, type StarPlayerRoll } from './experience.ts';
import { chosenName, type Desk } from './manager.ts';
import { roll } from './meeting.ts';
import type { Preparation } from './pre-match.ts';
import { bandOf, sppFor, tablesOf, type Deed } from './tables.ts';

export interface Award extends Readonly<Record<Deed, number>> {
  readonly number: number;
  /** What those deeds earned him: nothing, if he is a star or was borrowed. */
  readonly spp: number;
  readonly rolls: readonly StarPlayerRoll[];
}

const NO_ROLLS: readonly StarPlayerRoll[] = [];

/** The numbers of the side's Most Valuable Players. One player may be drawn more than once. */
function drawMvps({ conceded, players }: SideResult, bonusMvps: number, dice: Dice): number[] {
  const living = players.filter(({ fate }) => fate !== 'dead');
  if (conceded || living.length === 0) return [];
  return Array.from({ length: 1 + bonusMvps }, () => living[roll(dice, 1, living.length) - 1].number);
}

export function withAward(player: TeamPlayer, spp: number): TeamPlayer {
  return { ...player, spp: Math.min(player.spp + spp, MOST_SPP) };
}

/** Returns an award for each who was available, and the team with its players' points and gains. */
export function makeAwards(
  start: Team,
  preparation: Preparation,
  result: SideResult,
  desk: Desk,
  rules: Ruleset,
  dice: Dice,
): { team: Team; awards: Award[] } {
  const [race, tables] = [raceOf(start.race), tablesOf(rules)];
  const drawn = drawMvps(result, preparation.bonusMvps, dice);
  const stars = preparation.team.players.filter(({ position }) => positionOf(race, position).kind === 'star');
  const earningNothing = [...preparation.borrowed, ...stars.map(({ number }) => number)];
  let team = start;

  function advance(place: number, spp: number): StarPlayerRoll[] {
    const replace = (player: TeamPlayer): void => void (team = { ...team, players: team.players.with(place, player) });
    const before = team.players[place];
    replace(withAward(before, spp));
    const due = bandOf(tables.experience, team.players[place].spp).rolls - bandOf(tables.experience, before.spp).rolls;
    const rolls: StarPlayerRoll[] = [];
    while (rolls.length < due) {
      const player = team.players[place];
      const rolled = rollForStarPlayer(player, race, rules, dice, (options) =>
        chosenName(desk, 'improve', desk.manager.improve(desk.officeOf(team), options, player), options),
      );
      if (rolled.gain !== null) replace(improved(player, rolled.gain));
      rolls.push(rolled);
    }
    return rolls;
  }

  const awards = result.players.map(({ number, completions, casualties, interceptions, touchdowns }): Award => {
    const mvps = drawn.filter((mvp) => mvp === number).length;
    const award = { number, completions, casualties, interceptions, touchdowns, mvps, spp: 0, rolls: NO_ROLLS };
    if (!earningNothing.includes(number)) award.spp = sppFor(tables, award);
    // Freebooters and the dead are not on the roster, so they take no rolls.
    const place = award.spp > 0 ? team.players.findIndex((player) => player.number === number) : -1;
    if (place >= 0) award.rolls = advance(place, award.spp);
    return award;
  });
  return { team, awards };
}
