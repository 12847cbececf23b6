import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

export const LICENSES = 'licenses.txt';

const ALLOWED = ['MIT', 'ISC', '0BSD', 'BSD-2-Clause', 'BSD-3-Clause', 'Apache-2.0', 'OFL-1.1'];

/** Vite lists the packages that scripts import. These reach the site another way; the value is the file of terms. */
const UNSEEN = { '@fontsource-variable/inter': 'LICENSE', tailwindcss: 'LICENSE', vite: 'LICENSE.md' };

function section([name, file]: [string, string]) {
  const read = (path: string) => readFileSync(`node_modules/${name}/${path}`, 'utf8');
  const { version, license } = JSON.parse(read('package.json')) as { version: string; license: string };
  // What Vite bundles for its own use stays on the builder's machine.
  return `\n## ${name} - ${version} (${license})\n\n${read(file).split('\n# Licenses of bundled')[0]}\n`;
}

/** Completes Vite's list, and fails the build on a package whose licence is unknown, not allowed or without its text. */
export const completeLicenses = (): Plugin => ({
  name: 'complete-licenses',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      const list = bundle[LICENSES];
      if (list?.type !== 'asset') return this.error(`Vite wrote no ${LICENSES}.`);
      list.source = String(list.source) + Object.entries(UNSEEN).map(section).join('');
      for (const entry of list.source.split(/^## (?=\S+ - \d)/m).slice(1)) {
        const [heading = '', ...terms] = entry.trim().split('\n');
        if (!terms.length || !ALLOWED.some((license) => heading.endsWith(`(${license})`))) {
          this.error(`${heading} has no licence file, or a licence that licenses.ts does not allow.`);
        }
      }
    },
  },
});
