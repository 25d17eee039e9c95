"""Usage: speed.py NATIVE_TIMES

Prints the manual's table: microseconds on bls12-381 for C++, from that program, and for pairex and
three other packages. Each is the least of 100 rounds, in which the packages take turns.
"""

import subprocess
import sys
import timeit

import blspy
import py_arkworks_bls12381 as ark
import pymcl

import pairex


def calls():
    curve = pairex.Curve("bls12-381")
    s, p, q, g = curve.Scalar.random(), curve.G1.random(), curve.G2.random(), curve.Gt.random()
    ms = pymcl.Fr.random()
    mp, mq = pymcl.g1 * ms, pymcl.g2 * ms
    mg = pymcl.pairing(mp, mq)
    bp, bq = blspy.G1Element.from_bytes(bytes(p)), blspy.G2Element.from_bytes(bytes(q))
    ks = ark.Scalar(int(s))
    kp, kq = ark.G1Point() * ks, ark.G2Point() * ks
    return {
        "Pairing": [
            lambda: pairex.pair(p, q),
            lambda: pymcl.pairing(mp, mq),
            lambda: bp.pair(bq),
            lambda: ark.GT.pairing(kp, kq),
        ],
        "`s * p` in G1": [lambda: s * p, lambda: mp * ms, None, lambda: kp * ks],
        "`s * q` in G2": [lambda: s * q, lambda: mq * ms, None, lambda: kq * ks],
        "`g ** s` in GT": [lambda: g**s, lambda: mg**ms, None, None],
        "`p + p` in G1": [lambda: p + p, lambda: mp + mp, lambda: bp + bp, lambda: kp + kp],
        "`s * s`": [lambda: s * s, lambda: ms * ms, None, lambda: ks * ks],
    }


def main():
    native = map(float, subprocess.check_output([sys.argv[1]]).split())
    print(f"Back end: {pairex.current_backend().name}\n")
    print("| | C++ | pairex | pymcl | blspy | py_arkworks_bls12381 |\n|---|--:|--:|--:|--:|--:|")
    for (name, row), in_cpp in zip(calls().items(), native, strict=True):
        number = 2000 if in_cpp < 2 else 20
        rounds = [[call and timeit.timeit(call, number=number) for call in row] for _ in range(100)]
        best = [each[0] and min(each) / number * 1e6 for each in zip(*rounds, strict=True)]
        cells = ["" if t is None else f"{t:.{2 if t < 2 else 1}f}" for t in [in_cpp, *best]]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
