"""Usage: ckzg_check.py PAIREX_BLOBS TRUSTED_SETUP [--time]

Gives pairex::eip4844 and ckzg the same input, good and bad, and requires the same answers.
"""

import random
import subprocess
import sys
import time
from collections import Counter

import ckzg

R = 0x73EDA753299D7D483339D80809A1D80553BDA402FFFE5BFEFFFFFFFF00000001
INFINITY = b"\xc0" + bytes(47)
BATCH = "verify_blob_kzg_proof_batch"

setup = ckzg.load_trusted_setup(sys.argv[2], 0)
pairex = subprocess.Popen(sys.argv[1:3], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
outcomes = Counter()


def number(n):
    return n.to_bytes(32, "big")


def run_both(name, *arguments):
    """The answer that both give, and the nanoseconds of ckzg and of pairex."""
    joined = [b"".join(a) if name == BATCH else a for a in arguments]
    start = time.perf_counter_ns()
    try:
        expected = getattr(ckzg, name)(*joined, setup)
    except (RuntimeError, ValueError):
        expected = "error"
    elapsed = time.perf_counter_ns() - start

    flat = [item for a in arguments for item in a] if name == BATCH else arguments
    print(name, *(a.hex() or "-" for a in flat), file=pairex.stdin, flush=True)
    answer, nanoseconds = pairex.stdout.readline().split()
    whole = b"".join(expected) if isinstance(expected, tuple) else expected
    wanted = whole.hex() if isinstance(whole, bytes) else str(whole)
    if answer != wanted:
        sys.exit(f"{name}{[a.hex()[:100] for a in flat]}: pairex gives {answer}, ckzg {wanted}")
    outcomes["bytes" if isinstance(whole, bytes) else wanted] += 1
    return expected, elapsed, int(nanoseconds)


def agreed(name, *arguments):
    return run_both(name, *arguments)[0]


def spoiled(value):
    """Other values in place of a good one. Most of them are invalid."""
    yield from (b"", value[:-1], value + b"\0")
    if len(value) == 48:
        yield from (INFINITY, bytes(48), b"\xe0" + bytes(47), b"\xc0" + bytes(46) + b"\1")
        yield bytes([value[0] ^ 0x20]) + value[1:]  # the opposite point
        yield bytes([value[0] ^ 0x80]) + value[1:]
        yield b"\x9f" + b"\xff" * 47  # x is above p
        yield from (b"\x80" + bytes(46) + bytes([x]) for x in (0, 1, 4))  # outside G1
    else:
        yield from (value[:-32] + number(n) for n in (1, R, 2**256 - 1))


rng = random.Random(4844)
blobs = [bytes(131072), number(R - 1) * 4096, number(1) + bytes(131040)]
blobs += [b"".join(number(rng.randrange(R)) for _ in range(4096)) for _ in range(3)]
commitments = [agreed("blob_to_kzg_commitment", blob) for blob in blobs]
proofs = [agreed("compute_blob_kzg_proof", *both) for both in zip(blobs, commitments, strict=True)]
for blob, commitment, blob_proof in zip(blobs, commitments, proofs, strict=True):
    assert agreed("verify_blob_kzg_proof", blob, commitment, blob_proof) is True
    for z in map(number, (0, 1, pow(7, (R - 1) // 4096 * 77, R), rng.randrange(R))):
        proof, y = agreed("compute_kzg_proof", blob, z)
        assert agreed("verify_kzg_proof", commitment, z, y, proof) is True
for n in (0, 1, 2, 6):
    assert agreed(BATCH, blobs[:n], commitments[:n], proofs[:n]) is True

calls = {
    "blob_to_kzg_commitment": [blob],
    "compute_kzg_proof": [blob, z],
    "compute_blob_kzg_proof": [blob, commitment],
    "verify_kzg_proof": [commitment, z, y, proof],
    "verify_blob_kzg_proof": [blob, commitment, blob_proof],
    BATCH: [blobs, commitments, proofs],
}
for name, good in calls.items():
    for i, argument in enumerate(good):
        for bad in spoiled(argument[-1] if name == BATCH else argument):
            agreed(name, *good[:i], [*argument[:-1], bad] if name == BATCH else bad, *good[i + 1 :])

assert len(outcomes) == 4, outcomes
print("pairex and ckzg agree:", dict(outcomes))

if "--time" in sys.argv:
    for name, good in calls.items():
        _, theirs, ours = zip(*(run_both(name, *good) for _ in range(20)), strict=True)
        print(f"{name:28} {min(ours) / 1e6:6.2f} ms, {min(theirs) / min(ours):.2f} times as fast")
pairex.stdin.close()
sys.exit(pairex.wait())
