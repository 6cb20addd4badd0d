// Gathers every notice that bundled code asks to have passed on. build.js writes them to dist/.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const NOTICE_FILE = /^(licen[cs]e|notice|copying|copyright)/i;

/** A block comment, or a run of line comments, that starts a line. */
const COMMENT = /^[ \t]*\/\*[^]*?\*\/|(^[ \t]*\/\/.*\n)+/gm;
const CLAIM = /\bcopyright\b|\(c\) \d{4}|©|@license|public domain/i;

/** Code under the MIT licence that a package has copied without its notice, which is taken from the original. */
const BORROWED = {
  chalk: ['color-convert', 'Copyright (c) 2011-2016 Heather Arthur <fayearthur@gmail.com>'],
  chance: [
    'JavaScript-MD5',
    'Copyright 2011, Sebastian Tschan',
    'Based on work Copyright (C) Paul Johnston 1999 - 2009, distributed under the BSD License',
  ],
  ink: ['Enquirer', 'Copyright (c) 2016-present, Jon Schlinkert.'],
  ssh2: ['Node.js', 'Copyright Node.js contributors. All rights reserved.'],
};

const read = (...path) => readFileSync(join(...path), 'utf8').replaceAll('\r\n', '\n');

const mitLicence = (holders) => read('LICENSE').replace(/^Copyright .*/m, holders.join('\n'));

function noticesInside(sources) {
  const comments = sources.flatMap((source) => read(source).match(COMMENT) ?? []);
  const notices = comments
    .filter((comment) => CLAIM.test(comment))
    .map((comment) => comment.replace(/\*\/$|^[ \t]*(\/\*[*!]?|\*(?!\/)|\/\/)?[ \t]*/gm, '').trim());
  return [...new Set(notices)];
}

/** For a package that only names its licence: the standard text, with the holder that its sources name. */
function missingLicence({ name, license }, inside) {
  const holders = new Set(inside.join('\n').match(/^Copyright .*/gm));
  if (license !== 'MIT' || holders.size === 0) throw new Error(`${name} has no licence text to pass on.`);
  return mitLicence([...holders]);
}

function borrowedBy(name) {
  if (!BORROWED[name]) return [];
  const [original, ...holders] = BORROWED[name];
  return [`It holds code from ${original}:\n\n${mitLicence(holders)}`];
}

function sectionFor(folder, sources) {
  const manifest = JSON.parse(read(folder, 'package.json'));
  const { name, version, license } = manifest;
  const files = readdirSync(folder).filter((entry) => NOTICE_FILE.test(entry));
  const inside = noticesInside(sources);
  const hasLicence = files.some((file) => !/^notice/i.test(file));
  const parts = [
    `${name} ${version}${license ? ` (${license})` : ''}`,
    ...(hasLicence ? [] : [missingLicence(manifest, inside)]),
    ...files.sort().map((file) => read(folder, file)),
    ...inside.map((notice) => `From its source:\n\n${notice}`),
    ...borrowedBy(name),
  ];
  return `${parts.map((part) => part.trim()).join('\n\n')}\n`;
}

const packageOf = (input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0];

/** `inputs` are the paths of all the files that went into the bundles. */
export function licenceNotices(inputs) {
  const sources = inputs.filter(packageOf).sort();
  const folders = [...new Set(sources.map(packageOf))];
  const sourcesIn = (folder) => sources.filter((source) => packageOf(source) === folder);
  return folders.map((folder) => sectionFor(folder, sourcesIn(folder))).join(`\n${'-'.repeat(79)}\n\n`);
}
