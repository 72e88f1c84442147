import { writeGenerated } from "./generated.mjs";

/**
 * Compiles a package's AssemblyScript kernel into a module that the bundles can inline.
 * @param {string} folder
 * @param {string} name
 */
export async function buildKernel(folder, name) {
  const { default: asc } = await import("assemblyscript/asc");
  let binary = Buffer.alloc(0);
  const flags = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd", "--use", "abort="];
  const { error, stderr } = await asc.main(
    [`${folder}/kernel/${name}.ts`, "--outFile", `${name}.wasm`, ...flags],
    {
      writeFile(_, contents) {
        binary = Buffer.from(contents);
      },
    },
  );
  if (error) throw new Error(`the kernel did not compile:\n${stderr}`);
  writeGenerated(
    `${folder}/src/generated/kernel-bytes.ts`,
    `export const kernelBytes: Uint8Array<ArrayBuffer> = Uint8Array.of(${binary.join(",")});`,
  );
}
