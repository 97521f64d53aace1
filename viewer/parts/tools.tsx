import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { scenarioFileOf } from '../../env/story/scenario-file.ts';
import type { Scene } from '../../env/story/scene.ts';
import { useStand } from './context.ts';

/** Runs a handler for its key, such as `z` or `Shift+ArrowLeft`. */
export function useKeys(handlers: Readonly<Record<string, () => void>>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, shiftKey, ctrlKey, metaKey, altKey, target } = event;
      const handler = latest.current[key.length === 1 ? key.toLowerCase() : `${shiftKey ? 'Shift+' : ''}${key}`];
      const presses = key === 'Enter' && (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement);
      if (!handler || ctrlKey || metaKey || altKey || presses || target instanceof HTMLSelectElement) return;
      event.preventDefault();
      handler();
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}

interface SpeedProps {
  /** 0 is for no pauses at all. */
  readonly speeds: readonly number[];
  readonly speed: number;
  readonly set: (speed: number) => void;
  readonly title: string;
}

export function Speed({ speeds, speed, set, title }: SpeedProps): JSX.Element {
  function choose(select: HTMLSelectElement): void {
    set(Number(select.value));
    // Or it would keep the keys that work the page.
    if (select.matches(':hover')) select.blur();
  }
  return (
    <select aria-label="Speed" title={title} value={speed} onChange={({ currentTarget }) => choose(currentTarget)}>
      {speeds.map((each) => (
        <option key={each} value={each}>
          {each === 0 ? 'At once' : `${each}×`}
        </option>
      ))}
    </select>
  );
}

interface ToolbarProps {
  readonly scene: Scene;
  readonly zones: boolean;
  readonly setZones: (on: boolean) => void;
  readonly children?: ComponentChildren;
}

/** The head of the side panel. */
export function Toolbar({ scene, zones, setZones, children }: ToolbarProps): JSX.Element {
  const { programme } = useStand();
  function saveScenario(): void {
    const text = JSON.stringify(scenarioFileOf(programme, scene), null, 2);
    const href = `data:application/json,${encodeURIComponent(`${text}\n`)}`;
    const download = `half-${scene.half}-turn-${scene.turns[scene.active]}.json`;
    Object.assign(document.createElement('a'), { href, download }).click();
  }
  return (
    <header>
      <p class="title">
        <b>Tacklezone</b> {programme.title} · <bdi>{programme.rules.name}</bdi> rules
      </p>
      <button aria-pressed={zones} title="Show tackle zones (Z)" onClick={() => setZones(!zones)}>
        Tackle zones
      </button>
      <button title="Save this position as a scenario file, for odds or training" onClick={saveScenario}>
        Save position
      </button>
      {children}
    </header>
  );
}
