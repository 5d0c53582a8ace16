/**
 * Prints what `pagella similarity --csv` prints, from Dolos's library with its defaults.
 * @param {string} library the folder of `@dodona/dolos-lib`
 * @param {string[]} paths one file for each submission
 * @returns {Promise<void>}
 */
export async function compare(library, paths) {
  const { Dolos } = await import(`${library}/dist/index.js`);
  const report = await new Dolos().analyzePaths(paths);
  /** @param {{path: string}} file */
  const name = (file) => file.path.split("/").pop();
  const lines = ["a,b,similarity"];
  for (const pair of report.allPairs()) {
    lines.push(`${name(pair.leftFile)},${name(pair.rightFile)},${pair.similarity}`);
  }
  console.log(lines.join("\n"));
}
