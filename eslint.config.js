import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';
import { importDirection } from './tooling/importDirection.js';
import { react18Rules } from './tooling/react18.js';

export default defineConfig(
  { ignores: ['dist', 'test-results', 'botica-data', 'botica-demo-data'] },
  js.configs.recommended,
  typescript.configs.recommended,
  {
    plugins: { botica: { rules: { 'import-direction': importDirection } } },
    rules: {
      'botica/import-direction': 'error',
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{bin,src,server,demo,tooling}/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: {
      ...react18Rules,
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly' } },
  },
);
