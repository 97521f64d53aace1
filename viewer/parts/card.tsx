import type { JSX } from 'preact';
import { SKILLS } from '../../env/skills/skills.ts';
import { NOWHERE } from '../../env/square.ts';
import { Status, type Player } from '../../env/state/terms.ts';
import type { Figure } from '../../env/story/scene.ts';
import { entryOf, STATUS_LABELS } from '../../env/story/words.ts';
import { classes, kitOf, useStand } from './context.ts';
import { centreOf, sizeOf } from './geometry.ts';

const STATS = ['ma', 'st', 'ag', 'av'] as const;

/** It lies at the other end of the pitch from the player, so that it never hides him. */
export function Card({ player, figure }: { player: Player; figure: Figure }): JSX.Element {
  const stand = useStand();
  const { number, name, position } = entryOf(stand.programme, player);
  const along = Number(stand.upright);
  const isFar = figure.square === NOWHERE || centreOf(stand, figure.square)[along] < sizeOf(stand)[along] / 2;
  const state = figure.status === Status.Standing && !figure.hasZone ? 'No tackle zone' : STATUS_LABELS[figure.status];
  return (
    <article class={classes('card', kitOf(player), isFar && 'far')}>
      <header>
        <b class="badge">{number}</b>
        <h2>
          <bdi>{name || position}</bdi>
          <small>{[name && !name.startsWith(position) ? position : [], state].flat().join(' · ')}</small>
        </h2>
      </header>
      <dl class="stats">
        {STATS.map((stat) => (
          <div key={stat}>
            <dt>{stat.toUpperCase()}</dt>
            <dd>{figure[stat]}</dd>
          </div>
        ))}
      </dl>
      {figure.skills.map((skill) => (
        <p key={skill}>
          <b>{SKILLS[skill].name}</b> <span>{SKILLS[skill].effect}</span>
        </p>
      ))}
    </article>
  );
}
