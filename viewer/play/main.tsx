import { render } from 'preact';
import { listen } from './link.ts';
import { Play } from './play.tsx';

const root = document.body.appendChild(document.createElement('div'));

listen((heard) => render(<Play key={heard.stream} heard={heard} />, root));
