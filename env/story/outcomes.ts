import { Roll } from '../dice/dice.ts';
import { KickOffEvent } from '../state/terms.ts';

export const EVENT_EFFECTS: Readonly<Record<KickOffEvent, string>> = {
  [KickOffEvent.Riot]: 'both sides lose D6 turns',
  [KickOffEvent.GetTheRef]: 'the side with the higher total is not sent off this half',
  [KickOffEvent.PerfectDefence]: 'the kickers may set up again',
  [KickOffEvent.CheeringFans]: 'the higher total gains a re-roll',
  [KickOffEvent.BadKick]: 'the ball scatters by two dice',
  [KickOffEvent.ChangingWeather]: 'the weather is rolled again',
  [KickOffEvent.QuickSnap]: 'each receiver may take a free step',
  [KickOffEvent.BrilliantCoaching]: 'the higher total gains a re-roll',
  [KickOffEvent.Blitz]: 'the kickers take a free turn',
  [KickOffEvent.ThrowARock]: 'the side with the lower total has a player hurt',
  [KickOffEvent.PitchInvasion]: 'the side with the lower total has D6 players hurt',
};

/** What a player is said to do as he passes each of his own rolls, and as he fails it. */
export const OUTCOMES: Readonly<Partial<Record<Roll, readonly [passed: string, failed: string]>>> = {
  [Roll.Dodge]: ['dodges', 'fails to dodge'],
  [Roll.GoForIt]: ['goes for it', 'trips going for it'],
  [Roll.PickUp]: ['picks up the ball', 'fails to pick up the ball'],
  [Roll.Catch]: ['catches the ball', 'fails to catch the ball'],
  [Roll.Interception]: ['intercepts', 'fails to intercept'],
  [Roll.StandUp]: ['heaves himself up', 'fails to stand up'],
  [Roll.Leap]: ['leaps', 'fails the Leap'],
  [Roll.Landing]: ['lands on his feet', 'lands badly'],
  [Roll.HailMary]: ['throws a Hail Mary', 'fumbles a Hail Mary'],
  [Roll.SafeThrow]: ['saves the pass with Safe Throw', 'fails Safe Throw'],
  [Roll.Dauntless]: ['is Dauntless', 'fails Dauntless'],
  [Roll.FoulAppearance]: ['stomachs Foul Appearance', 'is put off by Foul Appearance'],
  [Roll.Tentacles]: ['breaks free of the Tentacles', 'is held by Tentacles'],
  [Roll.ShakeOff]: ['shakes off his shadower', 'fails to shake off his shadower'],
  [Roll.Shadowing]: ['keeps up with the dodger', 'loses the dodger'],
  [Roll.HypnoticGaze]: ['hypnotises his opponent', 'fails with Hypnotic Gaze'],
  [Roll.BoneHead]: ['passes Bone Head', 'fails Bone Head'],
  [Roll.ReallyStupid]: ['passes Really Stupid', 'fails Really Stupid'],
  [Roll.AlwaysHungry]: ['does not eat his team-mate', 'tries to eat his team-mate'],
  [Roll.Pro]: ['gets a re-roll with Pro', 'fails Pro'],
  [Roll.ThickSkull]: ['shrugs it off with Thick Skull', 'is not saved by Thick Skull'],
  [Roll.Regeneration]: ['regenerates', 'fails to regenerate'],
  [Roll.Recovery]: ['comes round', 'stays knocked out'],
  [Roll.Heat]: ['bears the heat', 'collapses in the heat'],
  [Roll.PettySpite]: ['sulks, and sits out the drive', 'agrees to play'],
  [Roll.Apothecary]: ['is patched up', 'is beyond the apothecary’s help'],
  [Roll.Spell]: ['is struck by the spell', 'escapes the spell'],
  [Roll.TakeRoot]: ['turns up on time', 'takes root, and misses the first half'],
};
