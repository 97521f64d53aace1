import type { ComponentChildren, JSX } from 'preact';

interface LabelProps {
  readonly x?: number;
  readonly y?: number;
  readonly turn?: number;
  readonly kind?: string;
  readonly children: ComponentChildren;
}

/** Text on the pitch, centred. Its font is sized in hundredths of a square, since browsers round smaller sizes badly. */
export function Label({ x = 0, y = 0, turn = 0, kind, children }: LabelProps): JSX.Element {
  return (
    <text class={kind} transform={`translate(${x} ${y}) rotate(${turn}) scale(.01)`}>
      {children}
    </text>
  );
}
