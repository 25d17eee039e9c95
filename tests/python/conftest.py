from pathlib import Path

import pytest

import pairex

ROOT = Path(__file__).parents[2]


def built(name):
    if name not in pairex.curves():
        pytest.skip(f"this build has no {name}")
    return pairex.Curve(name)


@pytest.fixture(params=pairex.curves())
def curve(request):
    return pairex.Curve(request.param)


@pytest.fixture(params=["G1", "G2", "Gt"])
def group(request, curve):
    return getattr(curve, request.param)


@pytest.fixture
def other_curve(curve):
    others = [name for name in pairex.curves() if name != curve.name]
    if not others:
        pytest.skip("this build has one curve")
    return pairex.Curve(others[0])


@pytest.fixture
def bls12_381():
    return built("bls12-381")


def power(a, n):
    return a**n if isinstance(getattr(a, "base", a), pairex.Gt) else n * a


def combine(a, b):
    return a * b if isinstance(a, pairex.Gt) else a + b


def refuses(message):
    return pytest.raises(pairex.Error, match=message)
