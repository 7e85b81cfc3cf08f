import { rollup } from 'rollup';

/** Builds one Rollup config in memory and returns its chunk. */
export async function bundle({ output, ...input }) {
  const build = await rollup(input);
  try {
    return (await build.generate(output)).output[0];
  } finally {
    await build.close();
  }
}
