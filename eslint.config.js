import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

/** Imports point down this list, never up. */
const LAYERS = ['cli', 'host', 'ui', 'plain', 'terminal', 'narration', 'play', 'saves', 'engine'];
const DRAWING_LAYERS = ['ui', 'terminal'];

const PLAIN_LIST = 'ArrayExpression:not(:has(> SpreadElement))';
const ONE_TO_A_LINE = [
  {
    selector: `VariableDeclarator[id.type=ArrayPattern] > ${PLAIN_LIST}.init, AssignmentExpression[left.type=ArrayPattern] > ${PLAIN_LIST}.right`,
    message: 'Give each of these a line of its own.',
  },
];
const HIDDEN_FETCH = { name: 'fetch', message: 'The build hides it. Use globalThis.fetch.' };

/** Within these layers too, a folder imports only those that come after it. */
const FOLDERS = {
  play: ['room', 'storage', 'records', 'matches', 'jobs', 'games'],
  ui: ['screens', 'games', 'gameScreen', 'components', 'hooks', 'input', 'art', 'text', 'theme'],
};

/** The only ways from shared code into a games/ folder. A contest is Tactics, and rooms hold contests. */
const GAMES_BY_THEIR_LIST = {
  regex: '(^|/)games/(?!list\\.js$|tactics/contest/)',
  message: 'Shared code reaches the games only through a games/list.ts, or games/tactics/contest/.',
};
const NO_IO = { regex: '^node:|/content/', message: 'Outside content/, the engine does no I/O.' };
const NO_RULES = {
  regex: '(^|/)(rules|sensei|deal)(/|\\.js$)|/(terms|duel|visit|tactics)\\.js$',
  message: 'Loading a save consults no rule.',
};

/** All that loading a save runs, beside the models. */
const BOOKKEEPING = [
  'src/engine/games/battle/{evolve,audit}.ts',
  'src/engine/games/campaign/{evolve,audit,road}.ts',
];

function importsOf(layer, extra = []) {
  const above = LAYERS.slice(0, LAYERS.indexOf(layer));
  const patterns = [
    above.length > 0 && {
      regex: `^(#|\\.\\./)(${above.join('|')})/`,
      message: `${layer}/ may import only the layers below it.`,
    },
    !DRAWING_LAYERS.includes(layer) && {
      regex: '^(ink|react)($|[-/])',
      message: 'Only ui/ and terminal/ may use Ink or React.',
    },
    {
      regex: '^\\.\\./\\.\\./(?!.*(node_modules|\\.json$))',
      message: 'Name the layer, as in #engine/game.js.',
    },
    ...extra,
  ];
  return { 'no-restricted-imports': ['error', { patterns: patterns.filter(Boolean) }] };
}

export default defineConfig(
  { ignores: ['dist/', '**/node_modules/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } } },
  {
    files: ['**/*.cjs'],
    languageOptions: { sourceType: 'commonjs', globals: { __dirname: 'readonly' } },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  { files: ['src/ui/**'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      eqeqeq: 'error',
      'no-nested-ternary': 'error',
      'no-restricted-globals': ['error', HIDDEN_FETCH],
    },
  },
  {
    rules: {
      'no-restricted-syntax': ['error', ...ONE_TO_A_LINE],
    },
  },
  LAYERS.flatMap((layer) => [
    { files: [`src/${layer}/**`], rules: importsOf(layer, [GAMES_BY_THEIR_LIST]) },
    { files: [`src/${layer}/games/**`], rules: importsOf(layer) },
  ]),
  Object.entries(FOLDERS).flatMap(([layer, folders]) =>
    folders.slice(1).map((folder, place) => {
      const upwards = {
        regex: `^(#${layer}/|\\.\\./)(${folders.slice(0, place + 1).join('|')})/`,
        message: `${layer}/${folder}/ may import only the folders after it.`,
      };
      return {
        files: [`src/${layer}/${folder}/**`],
        rules: importsOf(layer, folder === 'games' ? [upwards] : [upwards, GAMES_BY_THEIR_LIST]),
      };
    }),
  ),
  {
    files: ['src/engine/**'],
    ignores: ['src/engine/**/content/**'],
    rules: importsOf('engine', [GAMES_BY_THEIR_LIST, NO_IO]),
  },
  {
    files: ['src/engine/games/**'],
    ignores: ['src/engine/**/content/**'],
    rules: importsOf('engine', [NO_IO]),
  },
  { files: BOOKKEEPING, rules: importsOf('engine', [NO_IO, NO_RULES]) },
  {
    files: ['src/engine/**'],
    ignores: ['src/engine/**/content/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        HIDDEN_FETCH,
        'process',
        'performance',
        'console',
        'setTimeout',
        'setInterval',
        'setImmediate',
        'Atomics',
      ],
      'no-restricted-syntax': [
        'error',
        ...ONE_TO_A_LINE,
        {
          selector: "NewExpression[callee.name='Date'][arguments.length=0]",
          message: 'The engine has no clock.',
        },
        {
          selector: "NewExpression[callee.name='Chance'][arguments.length=0]",
          message: 'Every roll comes from a seed.',
        },
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
);
