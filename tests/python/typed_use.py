"""What the stubs must let mypy infer. It also reports an ignore that no error needs."""

from typing_extensions import assert_type

import pairex
from pairex import G1, G2, Gt, Scalar, Vector

curve = pairex.Curve()
s, p, q = curve.Scalar.random(), curve.G1.generator(), curve.G2.hash(b"message", "tag")
assert_type(1 / s + 2, Scalar)
assert_type(s * p - 3 * p, G1)
assert_type(s * pairex.FixedBase(q), G2)
assert_type(pairex.pair(p, q) ** s, Gt)
assert_type(pairex.multi_exp([p, p], [s, 3]), G1)
assert_type(pairex.batch_pow(q, range(4))[1:], Vector[G2])
assert_type(pairex.Domain(curve, 2).fft([1, s]), Vector[Scalar])
assert_type(pairex.Domain(curve, 2).fft([p, p]), Vector[G1])
assert_type(pairex.bls.SecretKey.generate().sign("message"), pairex.bls.Signature)

_ = p + q  # type: ignore[operator]
pairex.pair(q, p)  # type: ignore[arg-type]
