import type { AuthContext, AuthenticationType, Connection as SshClient, PublicKeyAuthContext } from 'ssh2';
import type { Room } from '#play/room/room.js';
import { fingerprintOf, parseKey } from './hostKey.js';
import { WRONG_CODE_MS } from './limits.js';
import { send } from './ssh.js';
import { banner, disconnect, NO_WAY_TO_LOG_IN } from './wire.js';

export interface Login {
  code: string;
  /** The fingerprint of a key that the guest has proved to hold. */
  key?: string;
}

/** The code is all the proof needed, so these ask nothing, and any password will do. */
const KEYLESS: AuthenticationType[] = ['keyboard-interactive', 'password'];

/** A key is asked for first, because it is what gets a guest their seat back. */
const METHODS: AuthenticationType[] = ['publickey', ...KEYLESS];

/** Hangs up, or the client would try each of its keys. Some clients show only a banner, and some only a reason. */
function refuseCode(client: SshClient): void {
  send(client, banner('That code is wrong, or no longer works. Ask the host for the Join line.'));
  send(client, disconnect(NO_WAY_TO_LOG_IN, 'The code is wrong, so authentication failed.'));
  client.end();
}

function checkKey(context: PublicKeyAuthContext, admit: (key: string) => void): void {
  const { blob, signature, hashAlgo } = context;
  const key = parseKey(context.key.data);
  if (!key) return context.reject(METHODS);
  // Without a signature, the client only asks whether this key would do.
  if (!signature || !blob) return context.accept();
  // A failed check may give an Error, which is truthy.
  if (key.verify(blob, signature, hashAlgo) === true) admit(fingerprintOf(key));
  else context.reject(METHODS);
}

/** The user name is the code. `onLogin` is called just before a guest is let in. */
export function checkLogin(client: SshClient, { door, clock }: Room, onLogin: (login: Login) => void): void {
  client.on('authentication', (context: AuthContext) => {
    const { username: code, method } = context;
    const admit = (key?: string): void => {
      if (!door.passFor(code, key)) return void clock.after(WRONG_CODE_MS, () => refuseCode(client));
      onLogin({ code, key });
      context.accept();
    };
    if (!door.wantsKeyWith(code) || KEYLESS.includes(method)) admit();
    else if (context.method === 'publickey') checkKey(context, admit);
    else context.reject(METHODS);
  });
}
