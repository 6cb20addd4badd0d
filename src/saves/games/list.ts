// A save may hold a challenge code, which is the contest game's to read.
export { bareCode, readChallenge } from '../../engine/games/tactics/content/challenge.js';
