import Ajv from 'ajv';
import { worldJsonSchema } from '../../src/world-file/json-schema.ts';

const validate = new Ajv({ strict: false }).compile(worldJsonSchema());

/** What a validator that is not ours finds wrong with a definition. */
export const schemaErrors = (definition) => (validate(definition) ? [] : validate.errors);
