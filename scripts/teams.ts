import { Option, type Command } from 'commander';
import { shared } from './options.ts';

const actions = () => import('./team-actions.ts');
const TEAM = "a ready team's name, or a JSON or CSV file";

export function addTeams(program: Command): void {
  const teams = program.command('teams').description('list, show, check and export teams');
  const printing = (name: string, description: string, isDefault = false): Command =>
    teams.command(name, { isDefault }).description(description).option('--json', 'print JSON');

  printing('list', 'list the ready teams').action(async (options) => (await actions()).list(options));

  printing('show', "show a team's roster, or without a team, the list", true)
    .argument('[team]', TEAM)
    .action(async (team, options) => (await actions()).show(team, options));

  printing('check', 'check teams against position limits, budget and bans; exit 2 if one is not legal')
    .argument('<teams...>', TEAM)
    .addOption(shared.rules())
    .action(async (sources, options) => (await actions()).check(sources, options));

  teams
    .command('export')
    .description('write a team as a file to edit')
    .argument('<team>', TEAM)
    .option('--out <file>', 'a new .json or .csv file (default: print it)')
    .addOption(new Option('--format <format>', "(default: by the file's name, or else json)").choices(['json', 'csv']))
    .action(async (team, options) => (await actions()).exportTeam(team, options));

  printing('formations', 'draw formations, with the number of the player in each square')
    .argument('[files...]', 'formation files to check and draw (default: all that the team may use)')
    .option('--team <team>', TEAM, 'human')
    .addOption(shared.pitch())
    .action(async (files, options) => (await actions()).formations(files, options));
}
