// The layers of docs/architecture.md. A folder imports only from those before it in its list.
const LAYERS = ['engine', 'platform', 'stage', 'ui', 'games'];
const ENGINE_LAYERS = ['core', 'content', 'effects', 'arena', 'bots', 'runs', 'balance'];
const ENTRY_POINTS = ['app', 'cli'];

const TEST_CODE = '\\.test\\.tsx?$|/testing/';
const DETERMINISTIC = '^src/(engine|games/[^/]+/(rules|bots))/';
/** Each gives the same results everywhere. Anything else, Pixi and Preact included, stays out of the rules. */
const DETERMINISTIC_PACKAGES = [
  '@dimforge/rapier2d-deterministic-compat',
  '@noble/hashes',
  '@rgrove/parse-xml',
  '@scure/base',
  'earcut',
  'fastest-levenshtein',
  'fflate',
  'jsonc-parser',
  'pure-rand',
  'safe-stable-stringify',
  'zod',
];

const anyOf = (names) => `(${names.join('|')})`;

function forbid(name, from, to) {
  return { name, severity: 'error', from, to };
}

function inOrder(name, parent, layers, exempt = []) {
  return layers.slice(0, -1).map((layer, index) => {
    const later = anyOf(layers.slice(index + 1));
    return forbid(name, { path: `^${parent}/${layer}/`, pathNot: exempt }, { path: `^${parent}/${later}/` });
  });
}

export default {
  forbidden: [
    ...inOrder('layers', 'src', LAYERS),
    ...inOrder('engine-layers', 'src/engine', ENGINE_LAYERS),
    ...ENTRY_POINTS.map((entry) =>
      forbid('nothing-imports-an-entry-point', { pathNot: `^src/${entry}/` }, { path: `^src/${entry}/` }),
    ),
    // A rule's test may use a bot to reach its situation.
    forbid(
      'rules-come-first',
      { path: '^src/games/[^/]+/rules/', pathNot: TEST_CODE },
      { path: '^src/games/[^/]+/bots/' },
    ),
    forbid(
      'games-stand-alone',
      { path: '^src/games/([^/]+)/', pathNot: '^src/games/fold/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    forbid(
      'fold-uses-public-entries',
      { path: '^src/games/fold/', pathNot: TEST_CODE },
      { path: '^src/games/', pathNot: ['^src/games/fold/', '/(public|view/card)\\.ts$'] },
    ),
    forbid(
      'deterministic-imports-only',
      { path: DETERMINISTIC, pathNot: TEST_CODE },
      {
        pathNot: [
          DETERMINISTIC,
          '^src/games/[^/]+/content/',
          `node_modules/${anyOf(DETERMINISTIC_PACKAGES)}/`,
        ],
      },
    ),
    forbid('node-only-in-the-cli', { pathNot: ['^src/cli/', TEST_CODE] }, { dependencyTypes: ['core'] }),
    forbid('no-test-code-in-the-product', { pathNot: TEST_CODE }, { path: TEST_CODE }),
    forbid('no-cycles', {}, { circular: true }),
    // An import that cannot be followed would escape every rule above.
    forbid('no-unresolved-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    // Imports of types count too.
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'node', 'default'] },
  },
};
