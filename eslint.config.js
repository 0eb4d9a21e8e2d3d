import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const source = ['{src,machines,visualizations,inspector,library,ui}/**/*.{ts,tsx}'];
const impure = 'The engine and the machines are pure: hand it in as an argument.';

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['**/*.{js,cjs,mjs}'],
    languageOptions: { globals: { console: 'readonly', process: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: source,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
    },
  },
  {
    files: ['{src,machines}/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...[
          'process',
          'console',
          'window',
          'document',
          'Date',
          'performance',
          'setTimeout',
          'setInterval',
        ].map((name) => ({ name, message: impure })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: impure }],
    },
  },
);
