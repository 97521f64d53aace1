import type { Manager, Office } from '../../env/league/manager.ts';

function anyOf<Option>({ random }: Office, options: readonly Option[]): Option {
  return options[random(options.length)];
}

/** The baseline. He never dismisses a player or hires a freebooter, since doing so at random would only ruin the team. */
export const RANDOM_MANAGER: Manager = {
  hire: () => null,
  draw: anyOf,
  improve: anyOf,
  dismiss: () => null,
  buy: (office, offers) => anyOf(office, [...offers, null])?.name ?? null,
};
