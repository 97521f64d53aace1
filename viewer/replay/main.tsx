import { render } from 'preact';
import type { Story } from '../../env/story/story.ts';
import { Reel } from '../parts/reel.ts';
import { Replay } from './replay.tsx';

const packed = new Blob([Uint8Array.fromBase64(document.querySelector('#story')!.textContent)]);
const story: Story = await new Response(packed.stream().pipeThrough(new DecompressionStream('gzip'))).json();

render(
  <Replay programme={story} reel={new Reel().add(story.moments)} />,
  document.body.appendChild(document.createElement('div')),
);
