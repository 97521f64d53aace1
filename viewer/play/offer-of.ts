import type { Match } from '../../env/match.ts';
import { Decision } from '../../env/state/terms.ts';
import { actionOffer } from './action-offer.ts';
import type { Intent, Offer } from './offer.ts';
import { plainOffer } from './plain-offer.ts';
import { setUpOffer } from './set-up-offer.ts';
import { turnOffer } from './turn-offer.ts';

export function offerOf(match: Match, intent: Intent): Offer {
  switch (match.decision) {
    case Decision.SetUp:
      return setUpOffer(match, intent.arrangement);
    case Decision.Turn:
      return turnOffer(match, intent);
    case Decision.Action:
      return actionOffer(match, intent);
    default:
      return plainOffer(match);
  }
}
