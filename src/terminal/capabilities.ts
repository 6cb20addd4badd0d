/** No colour, 16 colours, 256 colours, or true colour. */
export type ColorDepth = 0 | 1 | 2 | 3;

export function canDrawFullScreen(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}

function detectedDepth(env: NodeJS.ProcessEnv): ColorDepth {
  const term = env.TERM ?? '';
  if (/^(truecolor|24bit)$/.test(env.COLORTERM ?? '') || /direct|kitty|ghostty|alacritty|wezterm/.test(term))
    return 3;
  if (env.WT_SESSION) return 3;
  if (term.includes('256')) return 2;
  return /^vt\d+$|-mono$|-m$/.test(term) ? 0 : 1;
}

/** Ink's own detection ignores `NO_COLOR`, and sees no colour at all when `CI` is set. */
export function colorDepth(env: NodeJS.ProcessEnv): ColorDepth {
  if (env.NO_COLOR) return 0;
  const forced = env.FORCE_COLOR;
  if (forced === undefined) return detectedDepth(env);
  if (forced === 'false') return 0;
  if (/^[0-3]$/.test(forced)) return Number(forced) as ColorDepth;
  return detectedDepth(env) || 1;
}
