"""pairex.charm without Charm's sources. charm_self_tests.py runs Charm's own schemes on it."""

import base64
import copy
import pickle
import subprocess
import sys
import warnings

import pytest
from conftest import refuses

import pairex
from pairex.charm import G1, G2, GT, ZR, CurveNotice, PairingGroup, extract_key, pair

pytestmark = pytest.mark.filterwarnings("ignore::pairex.charm.CurveNotice")


@pytest.fixture(params=["MNT224", "SS512"])
def either(request, bls12_381):
    return PairingGroup(request.param)


@pytest.fixture
def symmetric(bls12_381):
    return PairingGroup("SS512")


def test_charms_curves_come_with_a_notice(bls12_381):
    with pytest.warns(CurveNotice, match="bls12-381 in place of .*BN254.*differ from PBC") as seen:
        assert PairingGroup("BN254").order() == bls12_381.Scalar.order()
    assert seen[0].filename == __file__
    with refuses("no curve 'SS5'"):
        PairingGroup("SS5")


def test_pairexs_curves_come_without_one(curve):
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        group = PairingGroup(curve.name)
    assert group.order() == curve.Scalar.order()
    g, h, a = group.random(G1), group.random(G2), group.random()
    assert pair(g**a, h) == pair(h, g) ** a


def test_parameter_files(bls12_381, tmp_path):
    path = tmp_path / "a.param"
    for text, is_symmetric in (b"\xef\xbb\xbf# mine\r\ntype a\r\nq 7", True), (b"type f", False):
        path.write_bytes(text)
        assert ("both groups" in str(PairingGroup(path, param_file=True))) == is_symmetric
    path.write_bytes(b"q 7")
    with refuses("not PBC's parameters"):
        PairingGroup(path, param_file=True)


def test_scalars(either):
    r, a, b = either.order(), either.init(ZR, 12), either.init(ZR, -5)
    results = [a + b, 1 + a, a - b, 1 - a, a * b, 2 * a, a / b, 1 / a, a**3, a**a, -a, ~a]
    inverse = pow(12, -1, r)
    expected = [7, 13, 17, -11, -60, 24, 12 * pow(-5, -1, r), inverse, 1728, 12**12, -12, inverse]
    assert [int(result) for result in results] == [n % r for n in expected]
    assert either.init(ZR) == 0 and {a: "found"}[12] == "found" and str(a) == "12"


@pytest.mark.parametrize("type_", [G1, G2, GT])
def test_groups(either, type_):
    g, h = either.random(type_, 2)
    three, one = either.init(ZR, 3), either.init(type_, 1)
    assert g != h and g.type == type_
    assert g * g * g == g**3 == g**three == three * g == g * 3 == g + g + g
    assert g * h / g == h == 1 * h == h * one == h / 1 == 0 + h == g + h - g
    assert g**-1 == ~g == -g == 1 / g == one / g == 0 - g
    expected = g**three
    assert g.initPP() and g**three == expected
    assert (
        either.random(type_, seed=1) == either.random(type_, seed=1) != either.random(type_, seed=2)
    )
    for wrong in lambda: g + 2, lambda: g / 2, lambda: g**h, lambda: g + three, lambda: int(g):
        with pytest.raises(TypeError):
            wrong()
    with refuses("only the identity"):
        either.init(type_, 2)


def test_an_asymmetric_group_keeps_its_groups_apart(bls12_381):
    group = PairingGroup("MNT224")
    g, h = group.random(G1), group.random(G2)
    foreign = PairingGroup("SS512").random(G2)
    for wrong in lambda: g * h, lambda: pair(g, g), lambda: pair(g, foreign), lambda: h * foreign:
        with pytest.raises(TypeError):
            wrong()
    assert group.ismemberList([g, h]) and not group.ismemberDict({"a": g, "b": foreign})
    assert group.pair_prod([g, g**2], [h, h]) == pair(g, h) ** 3
    assert group.pair_prod([], []) == group.init(GT)


def test_a_symmetric_group_pairs_any_points(symmetric):
    g, h, a = symmetric.random(G1), symmetric.random(G2), symmetric.random()
    assert pair(g**a, g) == pair(g, g) ** a != pair(g, g)
    assert pair(g * h, h) == pair(h, g) * pair(h, h)
    first, second = symmetric.hash("m", G1), symmetric.hash("m", G2)
    for hashed in first, second:
        assert pair(g, hashed**a) == pair(hashed, g**a)
        half = hashed * g / hashed
        assert half == g and hash(half) == hash(g) and symmetric.hash(half) == symmetric.hash(g)
    assert first * g / first == second * g / second != second * h / second
    assert pair(first, second) == pair(second, first)
    with refuses("a hash cannot be copied"):
        pair(first, first * g)
    with refuses("hash both to the same group"):
        first * second


def test_hashes_have_no_ambiguity(either):
    inputs = ["ab", ("ab",), ("a", "b"), [["a"], "b"], {"a": "b"}, {"a": "c"}, 1, "1", -1, ()]
    inputs += [either.init(type_, 1) for type_ in (ZR, G1, GT)]
    assert len({either.hash(value) for value in inputs}) == len(inputs)
    assert either.hash("ab", G1) == either.hash(b"ab", G1)
    assert either.hash({1: 2, 3: 4}) == either.hash({3: 4, 1: 2})
    with pytest.raises(TypeError, match="float"):
        either.hash(1.5)
    with refuses("nothing hashes to GT"):
        either.hash("ab", GT)


def test_stored_bytes_and_hashes(symmetric, bls12_381):
    g1, g2 = bytes(bls12_381.G1.generator()), bytes(bls12_381.G2.generator())
    g = symmetric.deserialize(b"1:" + base64.b64encode(b"\x01\x03" + g1 + g2))
    gt = bytes(bls12_381.Gt.generator())
    assert symmetric.serialize(pair(g, g)) == b"3:" + base64.b64encode(b"\x01\x01" + gt)
    framed = b"\x01b\0\0\0\x05bytesb\0\0\0\x01m"
    assert str(symmetric.hash("m", G1)) == str(bls12_381.G1.hash(framed, "PAIREX-CHARM-V01-G1"))
    assert (
        extract_key(symmetric.init(ZR, 5)).hex()
        == "0e9bc2ddac39f2f332fc31f1cb6d210e2bdb0cfb0ecbcefa6e0b43b4c8209448"
    )
    with refuses("do not belong together"):
        symmetric.deserialize(
            b"1:" + base64.b64encode(b"\x01\x03" + bytes(2 * bls12_381.G1.generator()) + g2)
        )


def test_serializing(either):
    elements = [either.random(type_) for type_ in (ZR, G1, G2, GT)]
    for element in [*elements, either.hash("m", G1), either.hash("m", G2)]:
        for compression in True, False:
            assert (
                either.deserialize(either.serialize(element, compression), compression) == element
            )
        assert pickle.loads(pickle.dumps(element)) == copy.deepcopy(element) == element
        data = either.serialize(element)
        for bad in data[:-4], data + b"AAAA", b"4" + data[1:], data[:2] + b"C" + data[3:]:
            with pytest.raises(pairex.Error):
                either.deserialize(bad)
    for bad in b"", b"1:", b"1:AQ==", b"1:AQA=", b"1:\xff":
        with refuses("not a"):
            either.deserialize(bad)


def test_benchmarks(either):
    g, h, a = either.random(G1), either.random(G2), either.random()
    with refuses("InitBenchmark"):
        either.StartBenchmark(["Exp"])
    assert either.InitBenchmark()
    with refuses("no benchmark 'Speed'"):
        either.StartBenchmark(["Speed"])
    either.StartBenchmark(["RealTime", "Mul", "Exp", "Pair", "Granular", "Calls", "PredictedTime"])
    pair(g ** (a * a + 1) * g / g, h**a) ** a
    either.EndBenchmark()
    pair(g, h)
    general = either.GetGeneralBenchmarks()
    counts = [general[name] for name in ("Add", "Sub", "Mul", "Div", "Exp", "Pair")]
    assert counts == [1, 0, 2, 1, 3, 1]
    granular = either.GetGranularBenchmarks()
    assert (granular["Mul"], granular["Exp"]) == ([1, 1, 0, 0], [0, 1, 1, 1])
    assert 0 < either.GetBenchmark("PredictedTime") < 1
    halves = 2 if either.groupType() == "SS512" else 1
    calls = general["Calls"]
    assert (calls["g1_mul"], calls["g2_mul"], calls["pairing"]) == (halves, halves, 1)


def test_install(tmp_path):
    for package in "charm/core/math", "charm/core/crypto":
        (tmp_path / package).mkdir(parents=True)
    program = """
import pairex.charm
pairex.charm.install()
import charm.core.benchmark
import charm.core.math.pairing as module
from charm.core.crypto.cryptobase import *
from charm.core.math.integer import *
pairex.charm.install()
assert module.pc_element is pairex.charm.pc_element
assert int2Bytes(integer(b"ab") ^ integer(1)) == b"ac" and bitsize(integer("a")) == 7
# The first block under a zero IV is the bare cipher: FIPS 197, appendix C.1.
cipher = selectPRP(AES, (bytes(range(16)), MODE_CBC, bytes(16)))
assert cipher.encrypt(bytes(range(0, 256, 17))).hex() == "69c4e0d86a7b0430d8cdb78070b4c55a"
"""
    subprocess.run([sys.executable, "-c", program], cwd=tmp_path, check=True)
