import ssh2 from 'ssh2';

/** It is CommonJS, whose exports Node cannot name. */
export const { Server, utils } = ssh2;
