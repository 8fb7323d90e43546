// Compiles one AssemblyScript program. It is plain JavaScript because a worker thread does not
// inherit the loader that runs the other scripts.
import asc from 'assemblyscript/asc';

export default async function compile({ path, flags }) {
  let binary;
  const { error, stderr } = await asc.main([path, '-o', 'kernel.wasm', ...flags.split(' ')], {
    writeFile(_name, contents) {
      if (typeof contents !== 'string') binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${path} does not compile:\n${stderr}`);
  return new Uint8Array(binary);
}
