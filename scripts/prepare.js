// npm runs this before it packs a checkout, and when it installs one from a git URL.

// npm hands its own options down. These would send the build's tools elsewhere, or nowhere.
for (const option of ['global', 'location', 'prefix', 'dry_run']) delete process.env[`npm_config_${option}`];

await import('./install.js');
const { buildIfStale, CLI, SITE } = await import('./bundles.js');

buildIfStale(CLI);
buildIfStale(SITE);
