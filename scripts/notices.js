import { readdirSync, readFileSync } from 'node:fs';

/** The licences of the packages that these bundled files came from. */
export function notices(bundle, inputs) {
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const { name, version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    // seedrandom keeps its licence at the end of its README.
    const inReadme = () => /^LICENSE[^]*/m.exec(readFileSync(`${folder}/README.md`, 'utf8'))?.[0] ?? '';
    const terms = file ? readFileSync(`${folder}/${file}`, 'utf8') : inReadme();
    return `${name} ${version} (${license})\nSource: ${repository?.url ?? repository}\n\n${terms}`;
  });
  return [`${bundle} includes the following packages.\n`, ...texts].join(`\n${'='.repeat(80)}\n`);
}
