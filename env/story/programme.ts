import type { Card } from '../cards/cards.ts';
import type { Fixture } from '../fixture.ts';
import { rulesetToJson } from '../rulesets/ruleset-of.ts';
import { Side, SIDE_NAMES } from '../state/terms.ts';
import { faceOf, staffInWords } from './league-lines.ts';
import { STORY_VERSION, type Programme, type TeamSheet } from './story.ts';

/** `coaches` are their names, by side. Without `hands`, a league match's cards are kept secret. */
export function programmeOf(
  { lineups, pitch, rules, league }: Fixture,
  title: string,
  coaches: readonly string[],
  hands?: readonly (readonly Card[])[],
): Programme {
  const isMirror = lineups[Side.Home].name === lineups[Side.Away].name;
  const sheetOf = (side: Side): TeamSheet => ({
    name: isMirror ? `${lineups[side].name} (${SIDE_NAMES[side]})` : lineups[side].name,
    coach: coaches[side],
    players: lineups[side].players.map(({ number, name, position }) => ({ number, name, position })),
    ...(league && { staff: staffInWords(league.clubs[side]), cards: hands?.[side].map(faceOf) }),
  });
  const teams = [sheetOf(Side.Home), sheetOf(Side.Away)] as const;
  return { version: STORY_VERSION, title, teams, pitch, rules: { ...rulesetToJson(rules), name: rules.name } };
}
