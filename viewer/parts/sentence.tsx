import type { JSX } from 'preact';
import { NOBODY, SIDE_NAMES, type Player } from '../../env/state/terms.ts';
import { entryOf, type Words } from '../../env/story/words.ts';
import { kitOf, useStand } from './context.ts';

function Mention({ player }: { player: Player }): JSX.Element {
  const { programme, pointAt } = useStand();
  const { number, position } = entryOf(programme, player);
  return (
    <span class={`mention ${kitOf(player)}`} onMouseEnter={() => pointAt(player)} onMouseLeave={() => pointAt(NOBODY)}>
      <b class="badge">{number}</b>
      <bdi>{position}</bdi>
    </span>
  );
}

export function Sentence({ words }: { words: Words }): JSX.Element {
  const { teams } = useStand().programme;
  return (
    <>
      {words.map((word) => {
        if (typeof word === 'string') return word;
        if ('player' in word) return <Mention player={word.player} />;
        return <bdi class={`team ${SIDE_NAMES[word.side]}`}>{teams[word.side].name}</bdi>;
      })}
    </>
  );
}
