/** None of the user's own configuration, keys or known hosts. */
const APART = [
  'StrictHostKeyChecking=no',
  'UserKnownHostsFile=/dev/null',
  'IdentitiesOnly=yes',
  'IdentityAgent=none',
];

/** For `ssh`, which takes the first value that it is given for an option. `key` may be "none". */
export function opensshArgs({ port, join }, key: string, options: string[] = []) {
  const all = [...options, ...APART, `IdentityFile=${key}`];
  return [
    '-F',
    '/dev/null',
    ...all.flatMap((option) => ['-o', option]),
    '-p',
    `${port}`,
    `${join}@127.0.0.1`,
  ];
}
