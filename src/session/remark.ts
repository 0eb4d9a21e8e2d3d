// `* remark`: a tester's comment, which the game keeps and does not play.

/** Part of the transcript format, and so never reworded: any other answer shows that a starred line was a command. */
export const NOTED = '(Noted for the transcript.)';

/** What the line says, if it is a remark. */
export const remarkIn = (line: string): string | undefined => /^\s*\*+(.*)$/s.exec(line)?.[1]?.trim();
