// Redraws the pictures of the machines and maps that the docs show.
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { keptPictures, PICTURES_FOLDER } from '../visualizations/pictures/kept.ts';

const pictures = await keptPictures();
for (const name of readdirSync(PICTURES_FOLDER))
  if (name.endsWith('.svg')) rmSync(`${PICTURES_FOLDER}/${name}`);
for (const [name, svg] of pictures) writeFileSync(`${PICTURES_FOLDER}/${name}`, svg);
console.log(`Drew ${pictures.size} pictures in ${PICTURES_FOLDER}.`);
