/** Those besides the one that is shown. A translation lists them all in the second. */
export function otherAnswers([shown, ...others]: readonly string[]): string[] {
  return others.flatMap((each) => each.split(" | ")).filter((each) => each && each !== shown);
}
