"""Atomic writes, and cache entries with a checksum."""

import contextlib
import hashlib
import uuid
from pathlib import Path

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f"draft-{uuid.uuid4().hex}{path.suffix}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_entry(path: Path, payload: bytes) -> None:
    """Store a cache entry, if its folder allows."""
    with contextlib.suppress(OSError):
        path.parent.mkdir(mode=0o755, parents=True, exist_ok=True)  # only its owner may write
        write_atomically(path, _checksum(path, payload) + payload)


def read_entry(path: Path) -> bytes | None:
    """What `write_entry` stored under this name, or None if it is missing or damaged."""
    try:
        stored = path.read_bytes()
    except OSError:
        return None
    checksum, payload = stored[:_CHECKSUM_BYTES], stored[_CHECKSUM_BYTES:]
    return payload if checksum == _checksum(path, payload) else None


def _checksum(path: Path, payload: bytes) -> bytes:
    return hashlib.sha256(path.name.encode() + payload).digest()
