import type { AuthContext, AuthenticationType, Connection as SshClient } from 'ssh2';
import type { Pass } from '../play/party/codes.js';
import type { Party } from '../play/party/party.js';
import { fingerprintOf, parseKey } from './hostKey.js';
import { WRONG_CODE_MS } from './limits.js';

export interface Login {
  pass: Pass;
  /** The fingerprint of a key that the guest has proved to hold. */
  key?: string;
}

/** A key is asked for first, because it is what gets a guest their seat back. One who has none is let in without. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];

/** The user name is the code. `onLogin` is called just before a guest is let in. */
export function checkLogin(
  client: SshClient,
  { codes, clock }: Party,
  onLogin: (login: Login) => void,
): void {
  client.on('authentication', (context: AuthContext) => {
    const pass = codes.passFor(context.username);
    if (!pass) return void clock.after(WRONG_CODE_MS, () => context.reject(['publickey']));

    const admit = (key?: string): void => {
      onLogin({ pass, key });
      context.accept();
    };
    if (pass !== 'join' || context.method === 'keyboard-interactive') return admit();

    const key = context.method === 'publickey' ? parseKey(context.key.data) : undefined;
    if (!key || context.method !== 'publickey') return context.reject(METHODS);
    // Without a signature, the client only asks whether this key would do.
    if (!context.signature || !context.blob) return context.accept();
    // A failed check may give an Error, which is truthy.
    if (key.verify(context.blob, context.signature, context.hashAlgo) === true) admit(fingerprintOf(key));
    else context.reject(METHODS);
  });
}
