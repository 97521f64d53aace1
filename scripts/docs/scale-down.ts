/** Shortens the manual's examples. What they ask for is still read and checked, and then overruled. */

type Sizes = Readonly<Record<string, number>>;

/** By command, as the library's requests name them. */
const SIZES: Readonly<Record<string, Sizes>> = {
  simulate: { matches: 2 },
  compare: { maxPairs: 1 },
  tournament: { pairs: 1 },
  tune: { matches: 10 },
  league: { seasons: 1, repeats: 2 },
  train: { minutes: 0.01, evaluationPairs: 1 },
  replay: { match: 1 },
};

const COMMAND = Object.keys(SIZES).join('|');

/** `compare` takes a number of pairs or a limit, and not both. */
function sizesFor(command: string, example: string): Sizes {
  return command === 'compare' && /--pairs|\bpairs"?:/.test(example) ? { pairs: 1 } : SIZES[command];
}

/** Of two values for a flag, the later holds. */
export function shortCommand(line: string): string {
  return line.replaceAll(new RegExp(`tacklezone (${COMMAND})\\b[^|>]*`, 'g'), (words, command: string) => {
    const flags = Object.entries(sizesFor(command, words)).map(
      ([key, size]) => `--${key.replaceAll(/[A-Z]/g, '-$&').toLowerCase()} ${size}`,
    );
    return `${words.trim()} ${flags.join(' ')} `;
  });
}

export function shortProgram(code: string): string {
  return code.replaceAll(new RegExp(`(?<=await )(${COMMAND})(?=\\()`, 'g'), (command) => {
    const sizes = JSON.stringify(sizesFor(command, code));
    return `((request, options) => ${command}({ ...request, ...${sizes} }, options))`;
  });
}

export function shortExperiment(json: string): string {
  const experiment: { command: string } = JSON.parse(json);
  return JSON.stringify({ ...experiment, ...sizesFor(experiment.command, json) });
}
