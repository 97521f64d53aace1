import { lowestBit } from '../bits.ts';
import { cutAt, Roll, rollAtLeast } from '../dice/dice.ts';
import type { State } from '../state/state.ts';
import { Flag, Weather, type Side } from '../state/terms.ts';

const WEATHER_BY_ROLL: Readonly<Record<number, Weather>> = {
  2: Weather.SwelteringHeat,
  3: Weather.VerySunny,
  11: Weather.PouringRain,
  12: Weather.Blizzard,
};
const WEATHER_CUTS = cutAt(3) | cutAt(4) | cutAt(11) | cutAt(12);
const HEAT_TARGET = 2;

/** The weather that a 2D6 roll brings. Its effects, but for the heat's, are among the target numbers. */
export function weatherOn(total: number): Weather {
  return WEATHER_BY_ROLL[total] ?? Weather.Nice;
}

/** Does nothing in a single match whose ruleset has no weather. */
export function rollWeather(s: State): void {
  if (s.rules.weather || s.fixture.league) s.weather = weatherOn(s.dice.roll(Roll.Weather, 2, 6, WEATHER_CUTS));
}

/** A league may have rolled already, in its sequence before the match. */
export function setFirstWeather(s: State): void {
  const given = s.fixture.league?.weather ?? null;
  if (given === null) rollWeather(s);
  else s.weather = given;
}

/** At the end of a drive, before the pitch is cleared. */
export function sufferHeat(s: State, side: Side): void {
  if (s.weather !== Weather.SwelteringHeat) return;
  for (let rest = s.onPitch(side); rest !== 0; rest &= rest - 1) {
    s.listener?.rollsFor?.(lowestBit(rest));
    if (!rollAtLeast(s.dice, Roll.Heat, HEAT_TARGET)) s.setFlag(lowestBit(rest), Flag.Exhausted);
  }
}
