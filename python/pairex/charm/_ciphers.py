"""Stands in for the part of charm.core.crypto.cryptobase that hybrid schemes use: AES in CBC."""

from __future__ import annotations

import pairex

__all__ = ["AES", "MODE_CBC", "selectPRP"]

AES = 0
MODE_CBC = 2


class _AesCbc:
    """Each call goes on from the last block of the one before, and takes whole blocks."""

    def __init__(self, key: bytes, iv: bytes) -> None:
        # Many schemes import this module and never encrypt, so they do not need that package.
        from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

        cipher = Cipher(algorithms.AES(key), modes.CBC(iv))
        self._encryptor, self._decryptor = cipher.encryptor(), cipher.decryptor()

    def encrypt(self, data: bytes) -> bytes:
        return self._encryptor.update(_whole_blocks(data))

    def decrypt(self, data: bytes) -> bytes:
        return self._decryptor.update(_whole_blocks(data))


def _whole_blocks(data: bytes) -> bytes:
    if len(data) % 16 != 0:
        raise pairex.Error(f"AES in CBC takes a multiple of 16 bytes, not {len(data)}")
    return data


def selectPRP(algorithm: int, arguments: tuple[bytes, int, bytes]) -> _AesCbc:
    key, mode, iv = arguments
    if (algorithm, mode) != (AES, MODE_CBC):
        raise pairex.Error("pairex.charm has only the cipher AES, in the mode CBC")
    return _AesCbc(key, iv)
