import { ManagerFault, type Manager, type Office } from '../../env/league/manager.ts';
import { describeThrown } from '../matches/failure.ts';
import type { Pulse } from '../matches/pulse.ts';
import type { ModuleSpec } from '../matches/user-files.ts';
import { managerOf, type Choosing } from './manager-spec.ts';

/** Each part is copied only if it is read. */
function copyOf({ team, race, opponent, ...rest }: Office): Office {
  const copies = new Map<object, unknown>();
  const copy = <Part extends object>(part: Part) =>
    copies.getOrInsertComputed(part, () => structuredClone(part)) as Part;
  return {
    ...rest,
    get team() {
      return copy(team);
    },
    get race() {
      return copy(race);
    },
    get opponent() {
      return copy(opponent);
    },
  };
}

/** A user's module is given copies, so that sorting or changing them alters nothing, and is watched in case it hangs. */
export function watched(manager: Manager, spec: ModuleSpec, pulse: Pulse): Manager {
  const outer = managerOf((choice) => (office, ...rest) => {
    pulse.enter(0, 0);
    try {
      return (manager[choice] as Choosing)(...([copyOf(office), ...structuredClone(rest)] as Parameters<Choosing>));
    } catch (error) {
      throw new ManagerFault(outer, `The manager's ${choice} threw an error: ${describeThrown(error, spec)}`);
    } finally {
      pulse.leave();
    }
  });
  return outer;
}
