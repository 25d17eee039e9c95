"""Usage: speed.py NATIVE_TIMES

Prints the manual's table: microseconds on bls12-381 for C++, from that program, and for pairex and
three other packages. They take turns in new processes, and each figure is the least of all rounds.
"""

import multiprocessing
import subprocess
import sys
import timeit

import blspy
import py_arkworks_bls12381 as ark
import pymcl

import pairex

TURNS, ROUNDS = 60, 5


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


def least_time(call, number):
    return call and min(timeit.repeat(call, number=number, repeat=ROUNDS)) / number * 1e6


def measure(_turn):
    native = map(float, subprocess.check_output([sys.argv[1]]).split())
    return {
        name: [in_cpp, *(least_time(call, 500 if in_cpp < 2 else 5) for call in row)]
        for (name, row), in_cpp in zip(calls().items(), native, strict=True)
    }


def main():
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        tables = pool.map(measure, range(TURNS), chunksize=1)
    print(f"Back end: {pairex.current_backend().name}\n")
    print("| | C++ | pairex | pymcl | blspy | py_arkworks_bls12381 |\n|---|--:|--:|--:|--:|--:|")
    for name in tables[0]:
        turns = [table[name] for table in tables]
        best = [times[0] and min(times) for times in zip(*turns, strict=True)]
        cells = ["" if t is None else f"{t:.{2 if t < 2 else 1}f}" for t in best]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
