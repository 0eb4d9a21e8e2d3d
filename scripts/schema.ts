// Writes world.schema.json from src/schema: npm run schema
import { writeFileSync } from 'node:fs';
import { worldJsonSchema } from '../src/world-file/json-schema.ts';

writeFileSync('world.schema.json', `${JSON.stringify(worldJsonSchema(), undefined, 2)}\n`);
