"""Profiles, the recorder and the planner."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest
from conftest import ROOT, refuses

import pairex


def test_the_recorder_counts_its_own_block(curve):
    p, q, s = curve.G1.random(), curve.G2.random(), curve.Scalar.random()
    with pairex.Recorder() as outer:
        pairex.pair(s * p, q)
        with pairex.Recorder() as inner:
            pairex.multi_exp([p, p, p], [s, s, s])
        pairex.pair(p, q)
        assert outer.calls("pairing") == 2
    pairex.pair(p, q)
    assert (outer.calls("pairing"), outer.calls("g1_mul"), outer.calls("g2_mul")) == (2, 1, 0)
    (entry,) = inner.entries()
    assert (entry.curve, entry.operation, entry.size, entry.calls) == (
        curve.name,
        "g1_msm_ct",
        3,
        1,
    )
    assert outer.time() == pytest.approx(sum(each.time for each in outer.entries()))
    with refuses("no operation"):
        outer.calls("nonsense")


def test_a_recorder_belongs_to_its_thread(curve):
    p, q = curve.G1.random(), curve.G2.random()
    with ThreadPoolExecutor(1) as pool:
        with pairex.Recorder() as recorder:
            pool.submit(pairex.pair, p, q).result()
            with refuses("its own thread"):
                pool.submit(recorder.__exit__).result()
            with refuses("already running"):
                recorder.__enter__()
        assert pool.submit(recorder.entries).result() == []
        # This one is dropped here while the pool's thread still counts into it.
        pool.submit(pairex.Recorder().__enter__).result()
        assert pool.submit(pairex.pair, p, q).result() == pairex.pair(p, q)


def test_profiles(bls12_381):
    profile = pairex.Profile.from_text((ROOT / "tests/protocols/samples/profile").read_bytes())
    assert pickle.loads(pickle.dumps(profile)).to_text() == profile.to_text()
    with pairex.Recorder(profile, pairex.Backend.adx) as recorder:
        pairex.pair(bls12_381.G1.generator(), bls12_381.G2.generator())
    assert recorder.entries()[0].prices_backend == pairex.Backend.adx
    pairex.use_profile(profile)
    assert pairex.current_profile().to_text() == profile.to_text()
    pairex.use_profile(pairex.Profile.built_in())
    assert pairex.current_profile().to_text() != profile.to_text()
    with refuses("kind 'profile'"):
        pairex.Profile.from_text("nonsense")


def test_plans(bls12_381):
    description = (ROOT / "protocols/bls/bls.plan").read_text()
    report = pairex.plan(description, bls12_381, aim="size", backend=pairex.Backend.adx)
    assert "S" in report.g1 and "PK" in report.g2 and report.copied == []
    costs = [(each.name, each.runs, each.bytes) for each in report.algorithms]
    assert costs == [("keygen", 1, 96), ("sign", 100, 48), ("verify", 100, 0)]
    assert report.bytes == 96 + 100 * 48 and report.prices_backend == pairex.Backend.adx
    assert report.time == pytest.approx(sum(each.runs * each.time for each in report.algorithms))
    assert "keygen" in repr(report)
    steps = report.algorithms[1].steps
    del report
    assert any(step.text.startswith("S = ") and step.calls for step in steps)

    assert "g" in pairex.plan((ROOT / "examples/waters.plan").read_bytes()).copied


def test_plans_take_sizes_and_name_mistakes(curve):
    description = "size n = 2\nalgorithm a:\n  x[n] = random\n  send x"
    assert pairex.plan(description, curve, sizes={"n": 7}).bytes == 7 * curve.Scalar.encoded_size
    with refuses("line 3"):
        pairex.plan(description.replace("random", "+"), curve)
    with refuses("'m'"):
        pairex.plan(description, curve, sizes={"m": 7})
    with refuses("the aim is one of"):
        pairex.plan(description, curve, aim="speed")
