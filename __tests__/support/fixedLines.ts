/** The prompts and lines of plain mode that the manual lets scripts rely on. */
const FIXED = [
  /^(What is the name of your map file|Where would you like to send ninja \d|How many players|Play again)\?/,
  /^Player \d+, what is your name\?$|, press Enter to roll the die\.$|\? \(.*hint.*\)$/,
  /^(Ninja \d|Your ninja|Opponent): Performance: /,
  /^(Good Morning!|[C-]{3}|Opponents: .*|Round \d+:|There are \d+ opponent ninjas in this section!)$/,
  /^(Your ninja defeated an opponent|Ninja \d was defeated|You (claim|already own) this section)!$/,
  /(You Win!|Try again next time\.)$/,
  /^(WELCOME TO LANTERN TRAIL!|GREAT! |OH NO! |(Added|Subtracted) \d+ points\.|Reached the end: |Highest score: )/,
  / (rolled a \d\.|is now on space \d+\.|now has a score of -?\d+\.|finished Lantern Trail!)$/,
  /^(The Shadow Road is yours|The road ends here)\.$/,
  /^(ninja-tui daily |Skill .*, hints \d+$)/,
];

/** Of a hint, only the answer is fixed. Its reason may change. */
export function fixedLines(lines: string[]) {
  return lines.flatMap(
    (line) =>
      /^Sensei suggests: .+?\./.exec(line)?.[0] ?? (FIXED.some((fixed) => fixed.test(line)) ? line : []),
  );
}
