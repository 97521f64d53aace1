/** The decision that a person is making: what he is offered, what he points at, and what his clicks do. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Match } from '../../env/match.ts';
import { NOWHERE, type Square } from '../../env/square.ts';
import type { Thought } from '../../env/story/story.ts';
import { order, type Heard } from './link.ts';
import { offerOf } from './offer-of.ts';
import type { Click, Intent, Offer, Spot } from './offer.ts';
import { Rehearsal } from './rehearsal.ts';
import { useStored } from './stored.ts';

const NO_INTENT: Intent = {};

export interface Question {
  readonly match: Match;
  readonly offer: Offer;
  /** The square that is pointed at, or `NOWHERE`, and what a click there would do and risk. */
  readonly square: Square;
  readonly spot?: Spot;
  readonly rehearsal?: Rehearsal;
  /** Null while the adviser thinks. */
  readonly hint?: Thought | null;
  pointAt(this: void, square: Square): void;
  /** A finger cannot hover, so its first tap on a square with a forecast only shows that. */
  pick(this: void, square: Square, byTouch: boolean): void;
  click(this: void, click: Click | undefined): void;
  askForHint(this: void): void;
}

const hasForecast = ({ kind }: Spot): boolean => kind !== 'pick' && kind !== 'area';

/** Undefined unless a person is to decide, and the page has shown all that led to it. */
export function useQuestion({ fixture, news, connected }: Heard, caughtUp: boolean): Question | undefined {
  const { at, position, clock } = news;
  // Each of these holds only at the move that it names.
  const [intended, setIntended] = useStored('intent', { at: -1, intent: NO_INTENT });
  const [sentAt, setSentAt] = useState(-1);
  const [hinted, setHinted] = useState<{ at: number; hint: Thought | null }>();
  const [square, pointAt] = useState(NOWHERE);

  const isAsked = position !== undefined && caughtUp && connected && sentAt !== at;
  const intent = intended.at === at ? intended.intent : NO_INTENT;
  const match = useMemo(() => position && new Match(fixture, 0).restore(Uint8Array.fromBase64(position)), [position]);
  const offer = useMemo(() => match && offerOf(match, intent), [match, intent]);
  const spot = offer ? offer.spots.get(square) : undefined;
  const rehearsal = useMemo(() => spot && hasForecast(spot) && new Rehearsal(match as Match, spot.send!), [spot]);
  useEffect(() => {
    if (isAsked && clock.on && !clock.running) void order({ kind: 'ready', at });
  }, [isAsked, at, clock.on, clock.running]);
  if (!isAsked || !match || !offer) return undefined;

  function click({ send, intend }: Click = {}): void {
    if (intend) setIntended({ at: at + (send?.length ?? 0), intent: intend });
    if (!send) return;
    setSentAt(at);
    void order({ kind: 'act', at, actions: send });
  }

  function pick(picked: Square, byTouch: boolean): void {
    const target = (offer as Offer).spots.get(picked);
    const isFirstTap = byTouch && target !== undefined && hasForecast(target) && picked !== square;
    if (!isFirstTap) click(target);
    pointAt(isFirstTap || !byTouch ? picked : NOWHERE);
  }

  async function askForHint(): Promise<void> {
    setHinted({ at, hint: null });
    const hint = await order({ kind: 'hint', at });
    setHinted(hint ? { at, hint } : undefined);
  }

  const hint = hinted?.at === at ? hinted.hint : undefined;
  return { match, offer, square, spot, rehearsal: rehearsal || undefined, hint, pointAt, pick, click, askForHint };
}
