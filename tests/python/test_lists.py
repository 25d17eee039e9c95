"""Vectors, sums, batches, polynomials and policies."""

import random

import pytest
from conftest import power, refuses

import pairex


def test_a_vector_acts_as_a_list(curve):
    numbers = list(range(10, 17))
    vector = curve.Scalar.vector(n for n in numbers)
    assert len(vector) == 7 and vector.type == curve.Scalar and vector[-1] == 16
    assert vector == numbers == list(vector) and vector != numbers[::-1] and vector != numbers[1:]
    for part in slice(2, 5), slice(None, None, -2), slice(5, 2), slice(-99, 99, 3):
        assert vector[part] == numbers[part]
    before, after = [1], [2]
    same = before
    before += vector + after
    assert same == [1, *numbers, 2]
    for unordered in {1, 2}, {1: 2}:
        with pytest.raises(TypeError):
            curve.Scalar.vector(unordered)
    assert repr(vector) == f"<Vector of 7 in Scalar of {curve.name}>"
    assert 12 in vector and list(reversed(vector)) == numbers[::-1]
    for index in 7, -8:
        with pytest.raises(IndexError):
            vector[index]
    assert pairex.bit_reverse(vector[:4]) == [10, 12, 11, 13]
    with refuses("power of 2"):
        pairex.bit_reverse(vector)


def test_sums_and_batches(group):
    g, logs = group.generator(), range(1, 41)
    weights = [random.Random(n).getrandbits(300) for n in logs]
    bases = pairex.batch_pow(g, logs)
    assert bases == [power(g, n) for n in logs]
    expected = power(g, sum(n * w for n, w in zip(logs, weights, strict=True)))
    assert pairex.multi_exp(bases, weights) == expected
    assert pairex.multi_exp_vartime(list(bases), weights, threads=2) == expected
    assert pairex.multi_exp(group.vector(), []) == group.identity()
    assert pairex.batch_pow(bases[:2], [5, -1]) == [power(g, 5), power(g, -2)]
    with refuses("40"):
        pairex.multi_exp(bases, [1])
    with refuses("threads"):
        pairex.multi_exp(bases, weights, threads=0)

    encodings = pairex.batch_encode(bases)
    assert encodings == [bytes(a) for a in bases]
    assert pairex.batch_decode(group, encodings) == bases
    encodings[17] = b"\xff" * group.encoded_size
    with refuses("index 17"):
        pairex.batch_decode(group, encodings)


def test_batches_of_hashes_and_other_encodings(curve):
    points = pairex.batch_hash(curve.G2, ["a", b"b"], "tag")
    assert points == [curve.G2.hash(b"a", "tag"), curve.G2.hash("b", "tag")]
    assert curve.G2.hash_nonuniform("a", "tag") not in points
    whole = pairex.Encoding.uncompressed
    assert pairex.batch_decode(curve.G2, [q.encode(whole) for q in points], whole) == points
    with refuses("nothing hashes to GT"):
        curve.Gt.hash("a", "tag")
    with refuses("tag is empty"):
        curve.G1.hash("a", "")


def test_polynomials(curve):
    one, g, r = curve.Scalar(1), curve.G1.generator(), curve.Scalar.order()
    f = [one, 2, 3]
    assert pairex.powers(2 * one, 4) == [1, 2, 4, 8]
    assert pairex.inner_product([4, 5, 6], f) == 32
    assert pairex.batch_inverse(f) == [pow(n, -1, r) for n in (1, 2, 3)]
    assert pairex.batch_inverse_or_zero([one, 0]) == [1, 0]
    assert pairex.evaluate_polynomial([1, 2, 3], 10 * one) == 321
    assert pairex.evaluate_polynomial([g, 2 * g], 10) == 21 * g
    assert pairex.batch_evaluate(f, [0, 1, 2]) == [1, 6, 17]
    assert pairex.multiply_polynomials(f, [-1, 1]) == [-1, -1, -1, 3]
    assert pairex.divide_polynomials(f, [-1, 1]) == ([5, 3], [6])
    assert pairex.vanishing_polynomial([one, 2]) == [2, -3, 1]
    assert pairex.lagrange_coefficients(f) == [3, -3, 1]
    assert pairex.interpolate([0, 1, 2], [1, 6, 17], at=10 * one) == 321
    assert pairex.interpolate([1, 2], [3 * g, 5 * g]) == g
    with refuses("is repeated"):
        pairex.lagrange_coefficients([one, 1])
    with pytest.raises((MemoryError, ValueError)):
        pairex.powers(one, 2**62)


def test_domains(curve):
    size, r = min(8, pairex.Domain.largest_size(curve)), curve.Scalar.order()
    roots, f = pairex.Domain(curve, size), list(range(3, 3 + size))
    assert pow(int(roots.element(1)), size // 2, r) == r - 1

    def f_at(x):
        return sum(c * int(x) ** i for i, c in enumerate(f))

    for domain, shift in (roots, 1), (roots.coset(5), 5):
        values = domain.fft(f)
        assert values == [f_at(x) for x in domain.elements()]
        assert domain.inverse_fft(values) == f
        assert domain.evaluate(values, 99) == f_at(99)
        assert pairex.inner_product(domain.lagrange_coefficients(99), values) == f_at(99)
        assert domain.vanishing(99) == 99**size - shift**size
        g = curve.G1.generator()
        assert domain.fft(pairex.batch_pow(g, f)) == pairex.batch_pow(g, values)
        assert eval(repr(domain), vars(pairex)) == domain != roots.coset(6)
    with refuses(str(size)):
        roots.fft([1])
    with refuses(str(pairex.Domain.largest_size(curve))):
        pairex.Domain(curve, 2**63)


def test_policies(curve):
    policy = pairex.Policy.parse("doctor and (cardiology or 2 of (a, b, c))")
    assert policy.attributes == ["doctor", "cardiology", "a", "b", "c"]
    assert (policy.rows, policy.columns) == (5, 3)
    assert policy.matrix(curve) == [[1, 0, 1], [0, 0, -1], [0, 1, -1], [0, 2, -1], [0, 3, -1]]
    g = curve.G2.generator()
    assert policy.apply([curve.Scalar(1), 10, 100]) == [101, -100, -90, -80, -70]
    assert policy.apply([g, 10 * g, 100 * g]) == pairex.batch_pow(g, [101, -100, -90, -80, -70])

    secret = curve.Scalar.random()
    shares = policy.share(secret)
    assert shares != policy.share(secret)
    assert policy.share(secret, bytes) == [secret, 0, 0, 0, 0]
    rows, coefficients = policy.solve(curve, {"doctor", "a", "c"})
    assert rows == [0, 2, 4]
    assert pairex.inner_product(coefficients, [shares[row] for row in rows]) == secret
    assert policy.solve(curve, ["doctor", "a"]) is None
    assert policy.is_satisfied_by(["doctor", "cardiology"]) and not policy.is_satisfied_by([])
    with pytest.raises(TypeError):
        policy.is_satisfied_by("doctor")
    with refuses("column 7"):
        pairex.Policy.parse("a and or b")
    with refuses("3 columns"):
        policy.apply([secret])
