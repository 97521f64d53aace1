import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { RolldownMagicString, type Plugin } from 'rolldown';
import { Visitor } from 'rolldown/utils';

type Exports = Readonly<Record<string, unknown>>;

/**
 * Writes the numbers that these modules export in place of their names, as TypeScript does for a `const enum` (which
 * Node cannot run from source). It keeps the accessors small enough for V8 to inline, for a tenth more speed.
 */
export async function inlineConstants(files: readonly string[]): Promise<Plugin> {
  const modules = new Map<string, Exports>();
  for (const file of files) modules.set(resolve(file), await import(pathToFileURL(file).href));

  return {
    name: 'inline-constants',
    transform: {
      filter: { id: /\.ts$/ },
      handler(code, id) {
        const edited = new RolldownMagicString(code);
        const own = modules.get(resolve(id)) ?? {};
        const inScope = new Map(Object.entries(own));
        let editedTo = 0;
        function inline({ start, end }: { start: number; end: number }, value: unknown): void {
          if (typeof value !== 'number' || start < editedTo) return;
          edited.overwrite(start, end, `(${value})`);
          editedTo = end;
        }

        new Visitor({
          ImportDeclaration({ source, specifiers }) {
            const exports = modules.get(resolve(id, '..', source.value));
            for (const specifier of specifiers) {
              if (!exports || specifier.type !== 'ImportSpecifier' || specifier.imported.type !== 'Identifier')
                continue;
              inScope.set(specifier.local.name, exports[specifier.imported.name]);
            }
          },
          // Once a plain constant's value is a literal, the bundler inlines it by itself.
          ExportNamedDeclaration({ declaration }) {
            if (declaration?.type !== 'VariableDeclaration') return;
            for (const { id: name, init } of declaration.declarations) {
              if (init && name.type === 'Identifier') inline(init, own[name.name]);
            }
          },
          MemberExpression(node) {
            if (node.computed || node.object.type !== 'Identifier' || !/^[A-Z][a-z]/.test(node.object.name)) return;
            inline(node, (inScope.get(node.object.name) as Exports | undefined)?.[node.property.name]);
          },
        }).visit(this.parse(code, { lang: 'ts' }));
        return edited.toString();
      },
    },
  };
}
