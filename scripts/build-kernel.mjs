import { writeGenerated } from "./generated.mjs";

/** Compiles the solver's AssemblyScript kernel into a module that the bundles can inline. */
export async function buildKernel() {
  const { default: asc } = await import("assemblyscript/asc");
  let binary = Buffer.alloc(0);
  const flags = ["-O3", "--noAssert", "--runtime", "stub", "--enable", "simd"];
  const { error, stderr } = await asc.main(
    ["packages/yahtzee/kernel/turn.ts", "--outFile", "turn.wasm", ...flags],
    {
      writeFile(_, contents) {
        binary = Buffer.from(contents);
      },
    },
  );
  if (error) throw new Error(`the kernel did not compile:\n${stderr}`);
  writeGenerated(
    "packages/yahtzee/src/generated/kernel-bytes.ts",
    `export const kernelBytes: Uint8Array<ArrayBuffer> = Uint8Array.of(${binary.join(",")});`,
  );
}
