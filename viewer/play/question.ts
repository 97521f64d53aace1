/** The decision that a person is making: what he is offered, what he points at, and what his clicks do. */
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Act } from '../../env/actions/action.ts';
import { Match } from '../../env/match.ts';
import { NOWHERE, type Square } from '../../env/square.ts';
import { Decision } from '../../env/state/terms.ts';
import { turnKey } from '../../env/state/turn-key.ts';
import type { Thought } from '../../env/story/story.ts';
import { order, type Heard } from './link.ts';
import { offerOf } from './offer-of.ts';
import type { Click, Intent, Offer, Spot } from './offer.ts';
import { isPauseInTurn } from './plain-offer.ts';
import { Rehearsal } from './rehearsal.ts';
import { useStored } from './stored.ts';

const NO_INTENT: Intent = {};
const WARM_UPS = 3;

export interface Question {
  readonly match: Match;
  readonly offer: Offer;
  /** What a click on the square that is pointed at would do, and risk. */
  readonly spot?: Spot;
  readonly rehearsal?: Rehearsal;
  /** Null while the adviser thinks. */
  readonly hint?: Thought | null;
  /** A finger cannot hover, so its first tap on a square with a forecast only shows that. */
  pick(this: void, square: Square, byTouch: boolean): void;
  click(this: void, click: Click | undefined): void;
  askForHint(this: void): void;
}

const hasForecast = ({ kind }: Spot): boolean => kind !== 'pick' && kind !== 'area';

let isWarm = false;

/** Works out a few players' routes at the first turn, so that the first click does not wait for the code to be compiled. */
function warmUp(match: Match | undefined): void {
  if (isWarm || match?.decision !== Decision.Turn) return;
  isWarm = true;
  for (const { intend } of offerOf(match, NO_INTENT).spots.values().take(WARM_UPS)) offerOf(match, intend!);
}

/** Undefined unless a person is to decide, and the page has shown all that led to it. */
export function useQuestion(
  { fixture, news, connected }: Heard,
  caughtUp: boolean,
  square: Square,
  pointAt: (square: Square) => void,
): Question | undefined {
  const { at, position, clock } = news;
  // Each of these holds only at the move that it names.
  const [intended, setIntended] = useStored('intent', { at: -1, intent: NO_INTENT });
  const [sentAt, setSentAt] = useState(-1);
  const [hinted, setHinted] = useState<{ at: number; hint: Thought | null }>();
  /** By side, the turn in which he wants no more pauses for cards. */
  const [hushed, setHushed] = useStored<readonly string[]>('hushed', ['', '']);

  const isAsked = position !== undefined && caughtUp && connected && sentAt !== at;
  const intent = intended.at === at ? intended.intent : NO_INTENT;
  const match = useMemo(
    () => (position ? new Match(fixture, 0).restore(Uint8Array.fromBase64(position)) : undefined),
    [position],
  );
  const offer = useMemo(() => match && offerOf(match, intent), [match, intent]);
  const spot = offer?.spots.get(square);
  const rehearsal = useMemo(() => (spot && hasForecast(spot) ? new Rehearsal(match!, spot.send!) : undefined), [spot]);
  useEffect(() => {
    if (isAsked && clock.on && !clock.running) void order({ kind: 'ready', at });
  }, [isAsked, at, clock.on, clock.running]);
  useEffect(() => warmUp(match), [match]);
  const isHushed = match !== undefined && isPauseInTurn(match.state) && hushed[match.side] === turnKey(match.state);
  useEffect(() => {
    if (isHushed) void order({ kind: 'act', at, actions: [Act.Decline] });
  }, [isHushed, at]);
  if (!isAsked || isHushed || !match || !offer) return undefined;

  function click({ send, intend, hush }: Click = {}): void {
    if (hush) return setHushed(hushed.with(match!.side, turnKey(match!.state)));
    if (intend) setIntended({ at: at + (send?.length ?? 0), intent: intend });
    if (!send) return;
    setSentAt(at);
    void order({ kind: 'act', at, actions: send }).then((answer) => answer === undefined && setSentAt(-1));
  }

  function pick(picked: Square, byTouch: boolean): void {
    const target = offer!.spots.get(picked);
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
  return { match, offer, spot, rehearsal, hint, pick, click, askForHint };
}
