import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { scenarioFileOf } from '../../env/story/scenario-file.ts';
import type { Scene } from '../../env/story/scene.ts';
import { useStand } from './context.ts';

/** Runs a handler for its key, such as `z` or `Shift+ArrowLeft`. */
export function useKeys(handlers: Readonly<Record<string, () => void>>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    addEventListener('keydown', (event) => {
      const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
      const handler = latest.current[key.length === 1 ? key.toLowerCase() : `${shiftKey ? 'Shift+' : ''}${key}`];
      const pressesButton = key === 'Enter' && target instanceof HTMLButtonElement;
      if (!handler || ctrlKey || metaKey || altKey || pressesButton || target instanceof HTMLSelectElement) return;
      event.preventDefault();
      handler();
    });
  }, []);
}

export function Toggle({
  on,
  set,
  title,
  children,
}: {
  on: boolean;
  set: (on: boolean) => void;
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button aria-pressed={on} title={title} onClick={() => set(!on)}>
      {children}
    </button>
  );
}

export function SaveScenario({ scene }: { scene: Scene }): JSX.Element {
  const { programme } = useStand();
  function save(): void {
    const text = JSON.stringify(scenarioFileOf(programme, scene), null, 2);
    const href = `data:application/json,${encodeURIComponent(`${text}\n`)}`;
    const download = `half-${scene.half}-turn-${scene.turns[scene.active]}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
  }
  return (
    <button title="Save this position as a scenario file, for odds or training" onClick={save}>
      Save position
    </button>
  );
}
