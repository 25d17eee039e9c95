import copy
import pickle

import pytest
from conftest import ROOT, refuses

import pairex
from pairex import bls, charm


def values_on(curve):
    g = curve.G1.generator()
    return [
        *(curve, curve.Scalar, curve.G2, curve.Scalar(5), 5 * g),
        *(5 * curve.G2.generator(), curve.Gt.generator() ** 5),
        *(curve.Scalar.vector([1, -1]), pairex.Vector([g, -g]), curve.Gt.vector()),
        *(pairex.Domain(curve, 2), pairex.Domain(curve, 2).coset(5)),
        *(pairex.Policy.parse("a or b"), bls.Suite(curve, bls.Scheme.augmented, pairex.Group.g2)),
    ]


def sample_values():
    group = charm.PairingGroup("SS512")
    key = bls.SecretKey.derive(bls.Suite(), bytes(32))
    return [
        *values_on(pairex.Curve("bls12-381")),
        *(key, key.public_key(), bls.SignatureShare(1, key.sign("sample"))),
        *(group.random(charm.G1, seed=1), group.hash("sample", charm.G2), group.init(charm.ZR, 5)),
    ]


@pytest.mark.parametrize("protocol", [0, pickle.HIGHEST_PROTOCOL])
def test_values_pickle(curve, protocol):
    values = values_on(curve)
    assert pickle.loads(pickle.dumps(values, protocol)) == copy.deepcopy(values) == values
    p, q = curve.G1.random(), curve.G2.random()
    tables = pickle.dumps([pairex.FixedBase(p), pairex.PreparedG2(q)], protocol)
    fixed, prepared = pickle.loads(tables)
    assert pairex.pair(3 * fixed, prepared) == pairex.pair(3 * p, q)


@pytest.mark.filterwarnings("ignore::pairex.charm.CurveNotice")
def test_a_pickle_of_version_1_opens(bls12_381):
    """The sample never changes: every later release must open it."""
    assert pickle.loads((ROOT / "tests/python/version-1.pickle").read_bytes()) == sample_values()


def test_functions_and_methods_pickle(curve):
    for function in pairex.pair, bls.aggregate, bls.SecretKey.generate, pairex.Domain.fft:
        assert pickle.loads(pickle.dumps(function)) is function
    assert pickle.loads(pickle.dumps(curve.G1.hash))("m", "tag") == curve.G1.hash("m", "tag")


def test_a_vector_pickles_as_one_block(curve):
    points = pairex.batch_pow(curve.G1.generator(), range(1000))
    assert len(pickle.dumps(points)) < 1000 * curve.G1.encoded_size + 300


def test_pickles_are_checked(curve):
    p = curve.G1.random()
    with pytest.raises(pairex.Error):
        pickle.loads(pickle.dumps(p).replace(bytes(p), b"\xff" * len(bytes(p))))
    with refuses("format version 2"):
        pickle.loads(pickle.dumps(p).replace(b"K\x01", b"K\x02", 1))
    with refuses("kind 'G9'"):
        pickle.loads(pickle.dumps(p).replace(b"\x02G1", b"\x02G9", 1))
