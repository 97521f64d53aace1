/** Finds what a page of the manual asks its reader to run. */

/** A line for the shell, or a program to save and run. */
export type Example = { readonly command: string } | { readonly file: string; readonly code: string };

const BLOCK = /^ *```(?<language>\w*)\n(?<body>[^]*?)^ *```$/gm;
/** The others, such as `git clone`, are not ours to test. */
const OUR_COMMAND = /^(?:\w+=\S* )*(?:tacklezone|node|npm run) /;
const OPENING_FILE_NAME = /^\/\/ ([\w-]+\.m?[jt]s)\n/;

/** In the page's order. Code is a program if it imports the package or opens with its file's name, and else an excerpt. */
export function examplesIn(page: string): Example[] {
  return [...page.matchAll(BLOCK)].flatMap(({ groups }, index): Example[] => {
    const { language, body } = groups!;
    if (language === 'sh') return commandsIn(body);
    if (language === 'console') return commandsIn((body.match(/(?<=^\$ ).*/gm) ?? []).join('\n'));
    if (language !== 'js' && language !== 'ts') return [];
    const name = OPENING_FILE_NAME.exec(body)?.[1];
    if (!name && !body.includes(" from 'tacklezone")) return [];
    return [{ file: name ?? `example-${index + 1}.m${language}`, code: body }];
  });
}

function commandsIn(script: string): Example[] {
  return script
    .replaceAll('\\\n', ' ')
    .replaceAll(/(^| )#.*|\bnpx /gm, '')
    .split(/\n|&&/)
    .map((line) => ({ command: line.trim() }))
    .filter(({ command }) => OUR_COMMAND.test(command));
}
