import { readdirSync, readFileSync } from 'node:fs';

/** The licences of the packages that these bundled files came from. */
export function notices(bundle, inputs) {
  const folders = new Set(
    inputs.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []),
  );
  /** Packages whose terms are word for word the same share one copy of them, under all their copyright lines. */
  const byTerms = new Map();
  for (const folder of [...folders].sort()) {
    const { name, version, license, repository } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
    const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
    // seedrandom keeps its licence at the end of its README.
    const inReadme = () => /^LICENSE[^]*/m.exec(readFileSync(`${folder}/README.md`, 'utf8'))?.[0] ?? '';
    const licence = file ? readFileSync(`${folder}/${file}`, 'utf8') : inReadme();
    const start = Math.max(0, licence.search(/^Permission /m));
    const [owner, terms] = [licence.slice(0, start), licence.slice(start)];
    const key = terms.replace(/\s+/g, ' ').trim();
    if (!byTerms.has(key)) byTerms.set(key, { headings: [], terms });
    byTerms
      .get(key)
      .headings.push(`${name} ${version} (${license})\nSource: ${repository?.url ?? repository}\n\n${owner}`);
  }
  const texts = [...byTerms.values()].map(({ headings, terms }) => headings.join('') + terms);
  return [`${bundle} includes the following packages.\n`, ...texts].join(`\n${'='.repeat(80)}\n`);
}
