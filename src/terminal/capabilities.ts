/** No colour, 16 colours, 256 colours, or true colour. */
export type ColorDepth = 0 | 1 | 2 | 3;

/** Which glyphs can be drawn. The Linux console's font has only those of the IBM PC. */
export type Charset = 'unicode' | 'console' | 'ascii';

export type Environment = Record<string, string | undefined>;

/** The old names, which promise no more than 16 colours. A terminal with a name of its own is new enough for 256. */
const FEW_COLORS =
  /^(|dumb|unknown|ansi|cygwin|eterm|putty|rxvt(-unicode)?|screen(\.\w+)?|sun|tmux|xterm)$|^(linux|cons\d|pcvt|wsvt)|-(8|16|88)?color$/;

function detectedDepth(env: Environment, platformDepth?: ColorDepth): ColorDepth {
  const term = env.TERM ?? '';
  const claimsTrueColor =
    /^(truecolor|24bit)$/.test(env.COLORTERM ?? '') ||
    /direct|kitty|ghostty|alacritty|wezterm/.test(term) ||
    env.WT_SESSION;
  // GNU screen passes on the claims of the terminal around it, but misreads 24-bit codes.
  const isInScreen = env.STY || (term.startsWith('screen') && !env.TMUX);
  if (claimsTrueColor) return isInScreen ? 2 : 3;
  if (term.includes('256')) return 2;
  if (/^vt\d+|-mono$|-m$/.test(term)) return 0;
  return platformDepth ?? (FEW_COLORS.test(term) ? 1 : 2);
}

/**
 * Ink's own detection ignores `NO_COLOR`, and sees no colour at all when `CI` is set. `platformDepth` is for
 * a system whose terminals say nothing of themselves.
 */
export function colorDepth(env: Environment, platformDepth?: ColorDepth): ColorDepth {
  const forced = env.FORCE_COLOR;
  if (env.NO_COLOR || forced === 'false') return 0;
  if (!forced) return detectedDepth(env, platformDepth);
  return /^[0-3]$/.test(forced) ? (Number(forced) as ColorDepth) : detectedDepth(env, platformDepth) || 1;
}

/** The environment without its wishes for no colour, for when a flag has asked for colour. */
export function allowingColor(env: Environment): Environment {
  return { ...env, NO_COLOR: '', FORCE_COLOR: env.FORCE_COLOR?.replace(/^(0|false)$/, '') };
}

/** With no locale at all, as in a container or on Windows, Unicode is by far the likelier. */
export function charsetOf(env: Environment): Charset {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if ((locale && !/utf-?8/i.test(locale)) || /^vt\d+/.test(env.TERM ?? '')) return 'ascii';
  return /^linux/.test(env.TERM ?? '') ? 'console' : 'unicode';
}
