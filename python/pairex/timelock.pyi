from datetime import datetime
from typing import IO

from . import _Bytes

class Chain:
    def __init__(
        self,
        *,
        scheme: str,
        beacon_id: str,
        public_key: _Bytes,
        genesis_seed: _Bytes,
        genesis_time: int,
        period: int,
    ) -> None: ...
    @staticmethod
    def quicknet() -> Chain: ...
    def hash(self) -> bytes: ...
    def round_at(self, time: datetime) -> int: ...
    def time_of(self, round: int) -> datetime: ...
    def encrypt_file(
        self, round: int, source: IO[bytes], target: IO[bytes], *, armored: bool = False
    ) -> None: ...
    def decrypt_file(self, signature: _Bytes, source: IO[bytes], target: IO[bytes]) -> None: ...
