// Gives Ink the same stand-ins as the build does, so that what is tested is what ships.
const SOURCE = `${__dirname}/../../src`;
const FOLDER = `${SOURCE}/terminal/ink`;
const STAND_INS = require(`${FOLDER}/standIns.json`);

module.exports = (path, options) => {
  const standIn =
    /node_modules[\\/](ink|wrap-ansi|cli-truncate)[\\/]/.test(options.basedir) && STAND_INS[path];
  if (standIn) return options.defaultResolver(`${FOLDER}/${standIn}`, options);
  // Ink takes one function from an index of 400 modules, which every test file that draws would otherwise load.
  if (path === 'es-toolkit/compat')
    return options.defaultResolver(path, options).replace(/index(?=\.mjs$)/, 'function/throttle');
  // The source names its modules as they would be once compiled.
  const isOurs = /^[.#]/.test(path) && !options.basedir.includes('node_modules');
  return options.defaultResolver(
    isOurs ? path.replace(/\.js$/, '').replace('#', `${SOURCE}/`) : path,
    options,
  );
};
