"""Scalars, elements and pairings. Python's integers give the expected values."""

import hashlib
import operator
import random

import pytest
from conftest import combine, power, refuses

import pairex

# Either side of each width that has a path of its own.
INTEGERS = [
    sign * n
    for bits in (0, 7, 31, 63, 64, 700)
    for n in (2**bits - 1, 2**bits, 2**bits + 1)
    for sign in (1, -1)
]


def test_curves(bls12_381):
    assert pairex.Curve() == bls12_381
    seed = -0xD201000000010000
    assert bls12_381.Scalar.order() == seed**4 - seed**2 + 1
    facts = bls12_381.embedding_degree, bls12_381.field_bits, bls12_381.order_bits
    assert facts == (12, 381, 255)
    assert issubclass(pairex.Error, ValueError)
    for name in "nonsense", b"\xff":
        with refuses("has no curve"):
            pairex.Curve(name)


@pytest.mark.parametrize("operation", [operator.add, operator.sub, operator.mul])
def test_scalar_operators(curve, operation):
    r, a = curve.Scalar.order(), 3**500
    s = curve.Scalar(a)
    for n in INTEGERS:
        assert int(operation(s, n)) == int(operation(s, curve.Scalar(n))) == operation(a, n) % r
        assert int(operation(n, s)) == operation(n, a) % r


def test_scalar_division_and_powers(curve):
    r, s = curve.Scalar.order(), curve.Scalar(12345)
    for n in INTEGERS:
        assert int(s**n) == pow(12345, n, r)
        assert int(n / s) == n * pow(12345, -1, r) % r
    assert int(s / 7) == 12345 * pow(7, -1, r) % r
    assert int(s ** curve.Scalar(-1)) == 1
    assert int(-s) == r - 12345
    assert (s * s).sqrt() == s
    assert curve.Scalar(next(n for n in range(2, 99) if pow(n, r // 2, r) != 1)).sqrt() is None
    zero = curve.Scalar()
    assert s and not zero and zero.is_zero() and zero.inverse_or_zero() == 0
    for call in zero.inverse, lambda: s / 0, lambda: zero**-1, lambda: zero ** -(2**70):
        with refuses("zero"):
            call()


def test_scalar_bytes_and_text(curve):
    scalars, r = curve.Scalar, curve.Scalar.order()
    data = (r - 1).to_bytes(scalars.encoded_size, "big")
    assert bytes(scalars(-1)) == data
    assert (
        scalars.decode(data) == scalars.decode(bytearray(data)) == scalars.parse(str(r - 1)) == -1
    )
    assert scalars.decode(memoryview(b"." + data)[1:]) == -1
    assert scalars.parse_reduced(str(r + 2)) == 2
    assert int(scalars.from_wide_bytes(b"\xff" * 200)) == (256**200 - 1) % r
    with refuses("not below"):
        scalars.parse(str(r))
    with refuses("not below"):
        scalars.decode(r.to_bytes(scalars.encoded_size, "big"))
    with pytest.raises(TypeError):
        scalars.decode(memoryview(data * 2)[::2])


def test_hash_to_scalar_follows_rfc_9380(bls12_381):
    def sha(*parts):
        return hashlib.sha256(b"".join(parts) + b"tag\x03").digest()

    b0 = sha(bytes(64), "é".encode(), b"\x00\x30\x00")
    b1 = sha(b0, b"\x01")
    b2 = sha(bytes(x ^ y for x, y in zip(b0, b1, strict=True)), b"\x02")
    assert bls12_381.Scalar.hash("é", b"tag") == int.from_bytes((b1 + b2)[:48], "big")


def test_randomness(curve):
    for type_ in curve.Scalar, curve.G1:
        assert type_.random() != type_.random()
        assert type_.random(random.Random(1).randbytes) == type_.random(random.Random(1).randbytes)
        with refuses("and gave 3"):
            type_.random(lambda n: b"abc")
        with pytest.raises(ZeroDivisionError):
            type_.random(lambda n: 1 / 0)


def test_addition_follows_the_chord_rule(curve):
    a, b = curve.G1.random(), curve.G1.random()
    (x1, y1), (x2, y2) = a.coefficients(), b.coefficients()
    p = y1 + (-a).coefficients()[1]
    assert p.bit_length() == curve.field_bits
    slope = (y2 - y1) * pow(x2 - x1, -1, p)
    x3 = (slope**2 - x1 - x2) % p
    expected = curve.G1.from_coefficients([x3, (slope * (x1 - x3) - y1) % p])
    assert a + b == expected and expected - b == a
    for bad in [x1, y1 ^ 1], [x1], [-1, y1], [x1, 2**9999]:
        with refuses("curve|coefficient"):
            curve.G1.from_coefficients(bad)


def test_powers(group):
    a, scalars = group.random(), group.curve.Scalar
    table = pairex.FixedBase(a)
    assert power(a, 3) == combine(a, combine(a, a))
    assert power(a, scalars.order()).is_identity() and not a.is_identity()
    for n in INTEGERS:
        assert power(a, n) == power(a, scalars(n)) == power(table, n) == pairex.pow_vartime(a, n)


def test_element_bytes_and_text(group):
    a = group.random()
    assert len(bytes(a)) == group.encoded_size
    assert group.decode(bytes(a)) == group.parse(str(a)) == a
    assert eval(repr(a), vars(pairex)) == a
    own, foreign = pairex.Encoding.t2, pairex.Encoding.uncompressed
    if group.group != pairex.Group.gt:
        own, foreign = foreign, own
    assert a.encode(own) != bytes(a) and group.decode(a.encode(own), own) == a
    with refuses("no such encoding"):
        a.encode(foreign)
    for bad in b"", bytes(a)[:-1], b"\xff" * group.encoded_size:
        with pytest.raises(pairex.Error):
            group.decode(bad)


def test_values_as_keys(curve):
    g, s = curve.G1.generator(), curve.Scalar(5)
    assert len({g + g, 2 * g, g, curve.G2.generator(), s, curve.Scalar(5), 5}) == 4
    assert eval(repr(s), vars(pairex)) == s and str(s) == "5"
    assert isinstance(g, curve.G1) and isinstance(g, pairex.G1) and isinstance(s, curve.Scalar)
    assert not any(isinstance(value, curve.G2) for value in (g, s, None))
    assert g.type == curve.G1 != curve.G2 and g.curve == s.curve == curve
    assert g != curve.G2.generator() and g not in (None, 1, s) and s not in (None, "5", g)


def test_pairings(curve):
    p, q, s = curve.G1.generator(), curve.G2.generator(), curve.Scalar.random()
    g, prepared = curve.Gt.generator(), pairex.PreparedG2(3 * q)
    assert pairex.pair(p, q) == g != curve.Gt.identity()
    assert pairex.pair(s * p, q) == pairex.pair(p, s * q) == g**s
    assert pairex.pair(p, prepared) == g**3 == g**4 / g == (g**-3).inverse()
    assert pairex.pair_product(2 * p, prepared, 5 * p, q) == g**11
    assert pairex.pair_product([2 * p, 5 * p], iter([prepared, q]), threads=2) == g**11
    assert pairex.pair_product_is_one(p, q, -p, q) and not pairex.pair_product_is_one(p, q)
    assert pairex.pair_product_is_one(curve.G1.vector(), [])
    loops = pairex.miller_loop(p, q) * pairex.miller_loop([p], [prepared])
    assert loops.final_exponentiation() == g**4
    assert pairex.batch_pair([p, 2 * p], [q, 3 * q]) == [g, g**6]
    with refuses("2 points of G1"):
        pairex.pair_product([p, p], [q])


def test_textbook_pairing(bls12_381):
    p, q = bls12_381.G1.random(), bls12_381.G2.random()
    assert pairex.pair_textbook(p, q) ** 3 == pairex.pair(p, q)


MIXTURES = [
    "p + q", "q - p", "p * p", "g * p", "g + g", "s * g", "p ** s", "p + 1", "p * 1.0", "s + 0.5",
    "s ** p", "pair(q, p)", "pair(p, p)", "pair(p, None)", "pair_product(p, q, p)",
    "pair_product([q], [p])", "multi_exp([p, q], [1, 2])", "multi_exp([s], [s])",
    "multi_exp([p], [p])", "multi_exp([p], b'1')", "multi_exp([], [])", "multi_exp(p, s)",
    "batch_pair(Vector([p]), Vector([p]))", "Vector([p]) + [q]", "FixedBase(p) ** 2",
    "2 * FixedBase(g)", "PreparedG2(p)", "SymmetricKey(p, 'tag')", "batch_inverse([1, 2])",
    "batch_inverse([p])", "batch_hash(p.type, 'abc', 'tag')", "G1()", "pair_product()",
    "Scalar(5)",
]  # fmt: skip
FOREIGN = [
    "s + t", "s ** t", "t * p", "g ** t", "p + u", "g * h", "pair(u, q)", "pair(u, PreparedG2(q))",
    "pair_product(p, q, u, q)", "multi_exp([p, u], [1, 2])", "multi_exp([p], Vector([t]))",
    "t * FixedBase(p)", "inner_product([s], [t])", "Domain(s.curve, 2).fft([t, t])",
    "s.type(t)", "interpolate([s], [u])", "miller_loop(p, q) * miller_loop(u, v)",
]  # fmt: skip


def names_on(curve, letters):
    values = curve.Scalar(2), curve.G1.generator(), curve.G2.generator(), curve.Gt.generator()
    return dict(zip(letters, values, strict=True))


def test_mixing_groups_is_a_type_error(curve):
    for expression in MIXTURES:
        with pytest.raises(TypeError):
            eval(expression, vars(pairex), names_on(curve, "spqg"))


def test_mixing_curves_is_a_type_error(curve, other_curve):
    names = names_on(curve, "spqg") | names_on(other_curve, "tuvh")
    for expression in FOREIGN:
        with pytest.raises(TypeError, match=f"{other_curve.name}|different curves"):
            eval(expression, vars(pairex), names)
    assert names["s"] != names["t"] and names["p"] != names["u"]


def test_back_ends_agree(curve):
    p, q, before = curve.G1.random(), curve.G2.random(), pairex.current_backend()
    expected = pairex.pair(p, q)
    try:
        for backend in pairex.Backend:
            if not pairex.is_available(backend):
                with refuses("."):
                    pairex.use_backend(backend)
                continue
            pairex.use_backend(backend)
            assert pairex.current_backend() == backend and pairex.pair(p, q) == expected
    finally:
        pairex.use_backend(before)
