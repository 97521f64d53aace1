import type { JSX } from 'preact';
import { Face } from '../../env/state/terms.ts';
import type { Throw } from '../../env/story/story.ts';
import { FACE_LABELS } from '../../env/story/words.ts';
import { classes } from './context.ts';

const SKULL =
  'M12 4a7 7 0 0 0-4 12.7V20h8v-3.3A7 7 0 0 0 12 4zM9 9.5a1.9 1.9 0 1 1 0 3.8 1.9 1.9 0 0 1 0-3.8zm6 0a1.9 1.9 0 1 1 0 3.8 1.9 1.9 0 0 1 0-3.8z';
const BURST =
  'M12 1.5l2.4 5 5-2-1.7 5.1 4.8 2.4-4.8 2.4 1.7 5.1-5-2-2.4 5-2.4-5-5 2 1.7-5.1L1.5 12l4.8-2.4-1.7-5.1 5 2z';

const ART: Readonly<Record<Face, JSX.Element>> = {
  [Face.AttackerDown]: <path d={SKULL} />,
  [Face.BothDown]: (
    <>
      <path d={SKULL} transform="translate(-1 -1) scale(.72)" />
      <path d={BURST} transform="translate(9 9) scale(.6)" />
    </>
  ),
  [Face.Pushed]: <path d="M4 9.5h8V5l8 7-8 7v-4.5H4z" />,
  [Face.DefenderStumbles]: <path d={`${BURST}M10.7 7h2.6l-.4 6h-1.8zM10.8 14.3h2.4v2.4h-2.4z`} />,
  [Face.DefenderDown]: <path d={BURST} />,
};

export function BlockDie({ face }: { face: Face }): JSX.Element {
  return (
    <svg class="die block" viewBox="0 0 24 24" role="img">
      <title>{FACE_LABELS[face]}</title>
      {ART[face]}
    </svg>
  );
}

export function Dice({ roll: { faces, block, target, passed } }: { roll: Throw }): JSX.Element {
  return (
    <span class={classes('dice', passed === true && 'passed', passed === false && 'failed')}>
      {faces.map((face) => (block ? <BlockDie face={face as Face} /> : <b class="die">{face}</b>))}
      {target && <span class="target">{passed === undefined ? target : `${passed ? '✓' : '✗'} ${target}`}</span>}
    </span>
  );
}
