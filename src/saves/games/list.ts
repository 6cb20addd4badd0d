// A save may hold a challenge code, which is the contest game's to read.
export { findCode, readChallenge } from '../../engine/games/tactics/content/challenge.js';
export { upgradeHistory } from './older/road.js';
