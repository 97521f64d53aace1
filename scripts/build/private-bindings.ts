import { RolldownMagicString, type Plugin } from 'rolldown';

/**
 * Gives each chunk constants of its own for what it imports and exports. V8 looks up a module's shared binding at every
 * use, since it could change, but compiles a private one in. The engine's small helpers are shared by many chunks.
 */
export function privateBindings(): Plugin {
  return {
    name: 'private-bindings',
    renderChunk(code, { fileName }) {
      const edited = new RolldownMagicString(code);
      const { body } = this.parse(code);
      const variables = body.flatMap((node) =>
        node.type === 'VariableDeclaration' && node.kind === 'let' ? node.declarations : [],
      );

      for (const node of body) {
        if (node.type === 'ImportDeclaration' && node.source.value.startsWith('.')) {
          for (const specifier of node.specifiers) {
            if (specifier.type !== 'ImportSpecifier') continue;
            const { imported, local } = specifier;
            const name = code.slice(imported.start, imported.end);
            edited.overwrite(specifier.start, specifier.end, `${name} as ${local.name}$imported`);
            edited.appendLeft(node.end, `\nconst ${local.name} = ${local.name}$imported;`);
          }
        } else if (node.type === 'ExportNamedDeclaration' && !node.source) {
          for (const [index, { start, end, local, exported }] of node.specifiers.entries()) {
            const [inner, outer] = [local, exported].map((name) => code.slice(name.start, name.end));
            if (variables.some(({ id }) => id.type === 'Identifier' && id.name === inner)) {
              this.error(`${fileName} exports the variable ${inner}, whose changes other chunks would not see.`);
            }
            edited.overwrite(start, end, `${inner}$exported${index} as ${outer}`);
            edited.appendLeft(node.start, `const ${inner}$exported${index} = ${inner};\n`);
          }
        }
      }
      return edited.toString();
    },
  };
}
