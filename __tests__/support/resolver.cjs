// Gives Ink the same stand-ins as the build does, so that what is tested is what ships.
const FOLDER = `${__dirname}/../../src/terminal/ink`;
const STAND_INS = require(`${FOLDER}/standIns.json`);

module.exports = (path, options) => {
  const standIn = /node_modules[\\/]ink[\\/]/.test(options.basedir) && STAND_INS[path];
  if (standIn) return options.defaultResolver(`${FOLDER}/${standIn}`, options);
  // The source names its modules as they would be once compiled.
  const isOurs = path.startsWith('.') && !options.basedir.includes('node_modules');
  return options.defaultResolver(isOurs ? path.replace(/\.js$/, '') : path, options);
};
