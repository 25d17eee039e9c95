"""The protocols, on every curve and against the stored samples of the C++ tests."""

import datetime
import io
import pickle

import pytest
from conftest import ROOT, built, refuses

import pairex
from pairex import bbs, bls, hess, ibe, timelock

SAMPLES = ROOT / "tests/protocols/samples/bls12-381"


def sample(name):
    data = (SAMPLES / name).read_bytes()
    return bytes.fromhex(data.decode()) if name.endswith(".hex") else data


def through(call, *arguments, data, **options):
    target = io.BytesIO()
    call(*arguments, io.BytesIO(data), target, **options)
    return target.getvalue()


STORED = {
    "bls-secret-key": bls.SecretKey,
    "bls-public-key": bls.PublicKey,
    "bls-signature": bls.Signature,
    "bls-key-share": bls.KeyShare,
    "bbs-secret-key": bbs.SecretKey,
    "bbs-public-key": bbs.PublicKey,
    "ibe-master-key": ibe.MasterKey,
    "ibe-parameters": ibe.Parameters,
    "ibe-user-key": ibe.UserKey,
    "ibe-key-share": ibe.KeyShare,
    "ibe-partial-key": ibe.PartialKey,
}


def stored(name):
    return STORED[name].from_text(sample(name))


@pytest.mark.parametrize("name", STORED)
def test_keys_are_values(bls12_381, name):
    value = stored(name)
    assert value.to_text() == sample(name).decode()
    assert pickle.loads(pickle.dumps(value)) == value
    if name in ("bls-public-key", "bls-signature", "bbs-public-key", "ibe-parameters"):
        assert bytes(value).hex() in repr(value) and hash(value) == hash(stored(name))
    else:
        assert repr(value) == str(value) == f"<pairex.{name[:3]}.{type(value).__name__}, secret>"
    with refuses("."):
        STORED[name].from_text("nonsense")


def test_stored_samples_open(bls12_381):
    key, parameters = stored("ibe-user-key"), stored("ibe-parameters")
    assert stored("ibe-master-key").extract("alice@example.org") == key
    assert key.decrypt(sample("ibe-message.hex")) == b"sample"
    assert through(key.decrypt_file, data=sample("ibe-file.age")) == b"sample"
    assert hess.Verifier(parameters, key.identity).verify("sample", sample("hess-signature.hex"))
    assert stored("bls-secret-key").sign("sample") == stored("bls-signature")
    scheme = bbs.Scheme(bls12_381, 2)
    assert scheme.sign(stored("bbs-secret-key"), ["a", "b"]) == sample("bbs-signature.hex")
    proof = sample("bbs-proof.hex")
    assert scheme.verify_proof(stored("bbs-public-key"), proof, ["b"], bbs.Disclosure([1]))


def test_a_signature_is_a_multiple_of_the_hash(bls12_381):
    key = bls.SecretKey.generate()
    point = bls12_381.G2.hash("m", "BLS_SIG_BLS12381G2_XMD:SHA-256_SSWU_RO_NUL_")
    assert bytes(key.sign("m")) == bytes(bls12_381.Scalar.decode(bytes(key)) * point)


def test_bls(curve):
    suite = bls.Suite(curve, bls.Scheme.proof_of_possession, pairex.Group.g2)
    signers = [bls.SecretKey.derive(suite, bytes(32), info) for info in ("a", "b")]
    assert signers[0] != signers[1]
    assert signers[0] != bls.SecretKey.derive(suite, bytes(32), "a", bytearray(b"salt"))
    assert signers[0] == bls.SecretKey.decode(suite, bytes(signers[0]))
    assert bls.Suite.planned(curve).curve == curve
    keys = [bls.PublicKey.decode(suite, bytes(each.public_key())) for each in signers]
    assert keys[0] == signers[0].public_key() != keys[1]
    signatures = [each.sign("m") for each in signers]
    assert keys[0].verify("m", bls.Signature.decode(suite, bytes(signatures[0])))
    assert not keys[0].verify("n", signatures[0])
    assert bls.batch_verify(keys, ["m", "m"], signatures)
    assert not bls.batch_verify(keys, ["m", "m"], signatures[::-1])

    total = bls.aggregate(signatures)
    with refuses("need proofs of possession"):
        bls.fast_aggregate_verify(keys, "m", total)
    proven = [keys[0].proven(signers[0].prove_possession()), keys[1].proven_unchecked()]
    assert bls.fast_aggregate_verify(proven, "m", total)
    assert bls.aggregate_verify(proven, ["m", "m"], total)
    assert not bls.aggregate_verify(proven, ["m", "n"], total)

    holders = bls.split(signers[0], 2, 3)
    assert [(each.index, each.threshold) for each in holders] == [(1, 2), (2, 2), (3, 2)]
    parts = [pickle.loads(pickle.dumps(each.sign("m"))) for each in holders]
    assert bls.verify_share(holders[1].group_key(), holders[1].share_key(), "m", parts[1])
    assert bls.combine(keys[0], "m", parts[1:]) == signatures[0]
    with pytest.raises(pairex.Error):
        bls.combine(keys[0], "m", parts[:1])


def test_bbs(curve):
    scheme, issuer, messages = bbs.Scheme(curve, 3), bbs.SecretKey.generate(curve), ["a", "b", "c"]
    key = bbs.PublicKey.decode(curve, bytes(issuer.public_key()))
    assert bbs.SecretKey.derive(curve, bytes(32)) != bbs.SecretKey.derive(curve, bytes(32), tag="t")
    signature = scheme.sign(issuer, messages, "header")
    assert scheme.verify(key, signature, messages, "header")
    assert not scheme.verify(key, signature, messages)
    shown = bbs.Disclosure([1], header="header", presentation_header="nonce")
    held = bbs.Credential(scheme, key, signature, messages, "header")
    for proof in scheme.prove(key, signature, messages, shown), held.prove(shown):
        assert scheme.verify_proof(key, proof, ["b"], shown)
        assert not scheme.verify_proof(key, proof, ["b"], bbs.Disclosure([1], header="header"))
    with refuses("signature"):
        bbs.Credential(scheme, key, signature, messages)


def test_ibe_and_hess(curve):
    master = ibe.MasterKey.generate(curve, pairex.Group.g1)
    parameters, alice, bob = master.parameters(), master.extract("alice"), master.extract("bob")
    assert ibe.Parameters.decode(curve, pairex.Group.g1, bytes(parameters)) == parameters
    assert ibe.UserKey.decode(parameters, "alice", bytes(alice)) == alice != bob
    sender = ibe.Sender(parameters, "alice")
    assert alice.decrypt(sender.encrypt("noon")) == b"noon"
    assert alice.unwrap(sender.wrap(bytes(range(16)))) == bytes(range(16))
    with pytest.raises(pairex.Error):
        bob.decrypt(sender.encrypt("noon"))

    long = bytes(range(256)) * 1000
    file = through(sender.encrypt_file, data=long, armored=True)
    assert file.startswith(b"-----BEGIN AGE") and through(alice.decrypt_file, data=file) == long
    file = through(ibe.encrypt_file, [sender, ibe.Sender(parameters, "bob")], data=long)
    assert through(ibe.decrypt_file, [master.extract("carol"), bob], data=file) == long

    parts = [share.extract("alice") for share in ibe.split(master, 2, 3)]
    assert ibe.combine(parameters, "alice", parts[1:]) == alice

    authority = hess.setup(curve)
    signature = hess.sign(authority.extract("alice"), "m")
    verifier = hess.Verifier(authority.parameters(), "alice")
    assert verifier.verify("m", signature) and not verifier.verify("n", signature)


def test_files_that_misbehave(curve):
    master = ibe.MasterKey.generate(curve)
    sender = ibe.Sender(master.parameters(), "alice")

    class Slow(io.BytesIO):
        def write(self, data):
            return super().write(data[:7])

    class Broken(io.BytesIO):
        def read(self, size):
            raise OSError("the disk is gone")

        write = read

    class Waiting(io.BytesIO):
        def read(self, size):
            return None

        write = read

    target = Slow()
    sender.encrypt_file(io.BytesIO(b"noon"), target)
    assert through(master.extract("alice").decrypt_file, data=target.getvalue()) == b"noon"
    for files in (Broken(), io.BytesIO()), (io.BytesIO(), Broken()):
        with pytest.raises(OSError, match="the disk is gone"):
            sender.encrypt_file(*files)
    for source in Waiting(), io.StringIO("noon"), "a path":
        with pytest.raises(TypeError, match="expected"):
            sender.encrypt_file(source, io.BytesIO())
    with refuses("cannot write"):
        sender.encrypt_file(io.BytesIO(), Waiting())


def test_timelock(bls12_381):
    chain, signature = timelock.Chain.quicknet(), sample("quicknet-round-1000.hex")
    assert through(chain.decrypt_file, signature, data=sample("timelock-file.age")) == b"sample"
    with refuses("1001"):
        through(chain.decrypt_file, signature, data=through(chain.encrypt_file, 1001, data=b""))

    key = bls.SecretKey.generate(bls.Suite(keys=pairex.Group.g2))
    own = timelock.Chain(
        scheme="bls-unchained-g1-rfc9380",
        beacon_id="own",
        public_key=bytes(key.public_key()),
        genesis_seed=bytes(32),
        genesis_time=86400,
        period=30,
    )
    due = datetime.datetime(1970, 1, 2, 0, 1, tzinfo=datetime.timezone.utc)
    assert own.time_of(3) == due and own.round_at(due) == 3 and own.hash() != chain.hash()
    assert own.round_at(due + datetime.timedelta(milliseconds=1)) == 4
    with refuses("no zone"):
        own.round_at(due.replace(tzinfo=None))


def words(point, size):
    return b"".join(n.to_bytes(size, "big") for n in point.coefficients())


def test_contracts_on_alt_bn128():
    g = built("alt-bn128").G1.generator()
    assert pairex.eip196.add(words(g, 32) + words(2 * g, 32)) == words(3 * g, 32)
    assert pairex.eip196.mul(words(g, 32) + (7).to_bytes(32, "big")) == words(7 * g, 32)
    assert pairex.eip197.pairing_check(b"") == (1).to_bytes(32, "big")
    with refuses("curve"):
        pairex.eip196.add(b"\x01" * 128)


def test_contracts_on_bls12_381(bls12_381):
    eip, p, q = pairex.eip2537, bls12_381.G1.generator(), bls12_381.G2.generator()
    for g, add, msm in (p, eip.g1_add, eip.g1_msm), (q, eip.g2_add, eip.g2_msm):
        assert add(words(g, 64) + words(2 * g, 64)) == words(3 * g, 64)
        assert msm(words(g, 64) + (7).to_bytes(32, "big")) == words(7 * g, 64)
    assert eip.pairing_check(words(p, 64) + words(q, 64)) == bytes(32)
    assert (len(eip.map_fp_to_g1(bytes(64))), len(eip.map_fp2_to_g2(bytes(128)))) == (128, 256)


def test_blobs(bls12_381):
    c, tau = bls12_381, bls12_381.Scalar(1337)
    domain = pairex.Domain(c, 4096)
    points = [
        *pairex.batch_pow(c.G1.generator(), domain.lagrange_coefficients(tau)),
        *pairex.batch_pow(c.G2.generator(), pairex.powers(tau, 65)),
    ]
    setup = pairex.eip4844.Setup.from_text("\n".join(map(str, [4096, 65, *points])))
    blob = b"".join(bytes(2 + 3 * x) for x in pairex.bit_reverse(domain.elements()))
    assert len(blob) == pairex.eip4844.blob_size
    commitment, z = setup.blob_to_kzg_commitment(blob), bytes(c.Scalar(10))
    assert commitment == bytes((2 + 3 * tau) * c.G1.generator())
    proof, y = setup.compute_kzg_proof(blob, z)
    assert (proof, y) == (bytes(3 * c.G1.generator()), bytes(c.Scalar(32)))
    assert setup.verify_kzg_proof(commitment, z, y, proof)
    assert not setup.verify_kzg_proof(commitment, y, z, proof)
    assert setup.verify_blob_kzg_proof(
        blob, commitment, setup.compute_blob_kzg_proof(blob, commitment)
    )
    assert setup.verify_blob_kzg_proof_batch([blob], [commitment], [proof])
    assert not setup.verify_blob_kzg_proof_batch([blob], [commitment], [commitment])
