// A manager who keeps his gold for freebooters in the play-offs. The default manager makes the other choices.

/** The dearest player on offer, for a semi-final or a final. */
export function hire({ stage }, offers) {
  return stage === 'regular' ? null : offers.toSorted((a, b) => b.cost - a.cost)[0].name;
}

/** Only enough players to fill the pitch. */
export function buy({ team, race, pitch }, offers) {
  if (team.players.length >= pitch) return null;
  return offers.find(({ name }) => race.positions.some((position) => position.name === name))?.name ?? null;
}
