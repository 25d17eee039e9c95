// Usage: node snarkjs_check.cjs GROTH16_VERIFY CURVE...
// snarkjs proves that it knows w with y = x w. Then it and the example judge that proof, and spoiled ones.
const assert = require("node:assert");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const snarkjs = require("snarkjs");

const littleEndian = (n, size) => Buffer.from(n.toString(16).padStart(2 * size, "0"), "hex").reverse();
const u32 = (n) => littleEndian(n, 4);
const u64 = (n) => littleEndian(n, 8);
const element = (n) => littleEndian(n, 32);

// The container of circom's r1cs and wtns files.
function sections(magic, version, ...parts) {
  const framed = parts.map((part) => Buffer.concat(part)).flatMap((body, i) => [u32(i + 1), u64(body.length), body]);
  return new Uint8Array(Buffer.concat([Buffer.from(magic), u32(version), u32(parts.length), ...framed]));
}

async function prove(curve) {
  // The wires are 1, y, x and w.
  const field = [u32(32), element(curve.r)];
  const wire = (i) => [u32(1), u32(i), element(1)];
  const header = [...field, u32(4), u32(1), u32(1), u32(1), u64(4), u32(1)];
  const r1cs = sections("r1cs", 1, header, [2, 3, 1].flatMap(wire), [0, 1, 2, 3].map(u64));
  const witness = sections("wtns", 2, [...field, u32(4)], [1, 33, 3, 11].map(element));

  const [start, powers, prepared, firstKey, key] = Array.from({ length: 5 }, () => ({ type: "mem" }));
  await snarkjs.powersOfTau.newAccumulator(curve, 3, start);
  await snarkjs.powersOfTau.beacon(start, powers, "test", "01", 10);
  await snarkjs.powersOfTau.preparePhase2(powers, prepared);
  await snarkjs.zKey.newZKey(r1cs, prepared, firstKey);
  await snarkjs.zKey.beacon(firstKey, key, "test", "02", 10);
  const { proof, publicSignals } = await snarkjs.groth16.prove(key, witness);
  return [await snarkjs.zKey.exportVerificationKey(key), publicSignals, proof];
}

function example(files) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "groth16-"));
  const names = files.map((_, i) => path.join(folder, `${i}.json`));
  files.forEach((file, i) => fs.writeFileSync(names[i], JSON.stringify(file, null, 1)));
  const { status, stdout, stderr } = spawnSync(process.argv[2], names, { encoding: "utf8" });
  fs.rmSync(folder, { recursive: true });
  return { status, said: stdout + stderr };
}

async function check(name) {
  const curve = await snarkjs.curves.getCurveFromName(name);
  const [key, inputs, proof] = await prove(curve);
  const cases = [
    ["valid", inputs, proof],
    ["invalid", ["34", "3"], proof],
    ["invalid", inputs, { ...proof, pi_a: proof.pi_c }],
    ["invalid", inputs, { ...proof, pi_b: key.vk_beta_2 }],
    ["invalid", inputs, { ...proof, pi_c: ["0", "1", "0"] }],
    ["not below the group order", [String(33n + curve.r), "3"], proof],
    ["negative", [String(33n - curve.r), "3"], proof],
    ["not on the curve", inputs, { ...proof, pi_a: ["1", "1", "1"] }],
    ["number of inputs", ["33"], proof],
  ];
  for (const [words, ...rest] of cases) {
    const { status, said } = example([key, ...rest]);
    assert(said.includes(words), `${name}: expected '${words}', but the example says: ${said}`);
    assert.equal(status, words === "valid" ? 0 : 1);
    assert.equal(await snarkjs.groth16.verify(key, ...rest), words === "valid", `snarkjs on ${name}: ${words}`);
  }
  console.log(`groth16_verify and snarkjs agree on ${cases.length} proofs on ${name}`);
  await curve.terminate();
}

(async () => {
  for (const name of process.argv.slice(3)) await check(name);
})();
