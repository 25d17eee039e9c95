"""serialize, transcripts and symmetric keys, against the values that tests/kit/bytes.cpp pins."""

import copy

import pytest
from conftest import refuses

import pairex

SAMPLE = bytes.fromhex(
    "01 6309626c7331322d333831"
    "73 0000000000000000000000000000000000000000000000000000000000000005"
    "62 00000002 6869"
    "5b31 00000001 97f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905"
    "a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb"
    "5b5b62 00000002 00000001 00000001 61 00000000"
    "5b32 00000000"
)


def test_serialize_writes_the_format_of_cpp(bls12_381):
    c, g = bls12_381, bls12_381.G1.generator()
    types = [c.Scalar, bytes, [c.G1], [[bytes]], [c.G2]]
    assert pairex.serialize(c.Scalar(5), "hi", [g], [[b"a"], []], c.G2.vector()) == SAMPLE
    assert pairex.serialize(5, b"hi", (g,), [["a"], []], [], types=types) == SAMPLE
    assert pairex.deserialize(SAMPLE, *types) == (5, b"hi", [g], [[b"a"], []], [])
    for size in range(len(SAMPLE)):
        with pytest.raises(pairex.Error):
            pairex.deserialize(SAMPLE[:size], *types)
    with refuses("item 1 of 5: expected a G1 element, but found a scalar"):
        pairex.deserialize(SAMPLE, c.G1, *types[1:])
    with refuses("more bytes follow item 4"):
        pairex.deserialize(SAMPLE, *types[:4])


def test_nested_lists(group):
    rows = [[], [group.random(), group.identity()]]
    assert pairex.deserialize(pairex.serialize(rows), [[group]]) == (rows,)


def test_serialize_refuses_what_has_no_form(curve):
    for value in 5, [], None, 1.5, {"a": b""}, [curve.G1.generator(), b""], [b"", [b""]]:
        with pytest.raises(TypeError):
            pairex.serialize(value)
    for type_ in str, [], [bytes, bytes], pairex.G1:
        with pytest.raises(TypeError, match="a type such as"):
            pairex.deserialize(b"\x01", type_)
    endless = []
    endless.append(endless)
    with refuses("32 deep"):
        pairex.serialize(endless)
    with refuses("32 deep"):
        pairex.deserialize(b"\x01", endless)
    with refuses("end too soon"):
        pairex.deserialize(b"\x01[b\xff\xff\xff\xff", [bytes])


def test_transcript(bls12_381):
    transcript = pairex.Transcript("tag").append("x", bls12_381.Scalar(5))
    fork = copy.copy(transcript)
    expected = 34210920430400496568769426737557287509143343954466497153857363659552550794875
    assert transcript.challenge(bls12_381, "c") == fork.challenge(bls12_381, "c") == expected
    assert transcript.challenge_bytes("c", 8).hex() == "7767e9aaeacccd82"


def test_symmetric_key(bls12_381):
    key = pairex.SymmetricKey(bls12_381.Gt.identity(), "tag")
    assert bytes(key).hex() == "547dd611640a9ed01836f05e1d93b29fd7d341d6f74bb48e03d61e4e73b73adb"
    assert "547d" not in repr(key)
    assert key.decrypt(key.encrypt("Meet at noon.", "header"), "header") == b"Meet at noon."
    with refuses("cannot decrypt"):
        key.decrypt(key.encrypt("Meet at noon.", "header"))
