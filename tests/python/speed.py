"""Usage: speed.py

Prints the manual's table: microseconds on bls12-381, for pairex and three other packages. Each is
the least of 25 rounds, in which the packages take turns.
"""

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
    print(f"Back end: {pairex.current_backend().name}\n")
    print("| | pairex | pymcl | blspy | py_arkworks_bls12381 |\n|---|--:|--:|--:|--:|")
    for name, row in calls().items():
        number = 2000 if name in ("`p + p` in G1", "`s * s`") else 20
        rounds = [[call and timeit.timeit(call, number=number) for call in row] for _ in range(25)]
        best = [
            min(times) / number * 1e6 if times[0] else None for times in zip(*rounds, strict=True)
        ]
        cells = ["" if t is None else f"{t:.2f}" if t < 10 else f"{t:.0f}" for t in best]
        print(f"| {name} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
