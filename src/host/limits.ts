import { KB, MB } from '#engine/content/files.js';
import type { Size } from '#terminal/painter.js';

// The manual's page on playing together states each of these.

export const MAX_CONNECTIONS = 50;

/** From connecting to having a session. As long as sshd gives, since checking the host key takes a person time. */
export const LOGIN_MS = 120_000;
export const WRONG_CODE_MS = 1000;

/** A silent connection is pinged this often, and is taken to be dead when so many pings in a row get no answer. */
export const KEEPALIVE_MS = 10_000;
export const MAX_UNANSWERED = 3;

/** Bytes at once, and then each second: of what is typed, and of all that a connection sends. */
export const TYPING = [8 * KB, KB] as const;
export const TRAFFIC = [256 * KB, 32 * KB] as const;

/** What may wait for a guest who is not reading. */
export const MAX_BACKLOG = MB;

export const USUAL_WINDOW: Size = { columns: 80, rows: 24 };
export const MAX_WINDOW: Size = { columns: 200, rows: 60 };
export const RESIZE_MS = 100;
