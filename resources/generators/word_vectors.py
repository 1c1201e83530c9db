"""Exports spaCy's word vectors for maskwright-train, into build/packages. They are not committed.

For each language it writes LANGUAGE.vectors (rows of 300 floats) and LANGUAGE.words (a word and its row on each line,
most frequent first). It needs micromamba.
"""
import json
import struct
import subprocess
from collections.abc import Iterator
from pathlib import Path

from packages import CACHE

MODELS = {"english": "en_core_web_lg", "spanish": "es_core_news_md"}
VERSION = "3.8.0"


def hash_murmur(text: str) -> int:
    """MurmurHash64A with seed 1, which is spaCy's string ID."""
    data, factor, mask = text.encode(), 0xC6A4A7935BD1E995, 2 ** 64 - 1
    state = (1 ^ len(data) * factor) & mask
    block_bytes = len(data) // 8 * 8
    for (block,) in struct.iter_unpack("<Q", data[:block_bytes]):
        block = block * factor & mask
        state = (state ^ (block ^ block >> 47) * factor & mask) * factor & mask
    if block_bytes < len(data):
        state = (state ^ int.from_bytes(data[block_bytes:], "little")) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return int(state ^ state >> 47)


def unpack_integers(packed: bytes) -> Iterator[int]:
    """Yields the keys and values of a MessagePack map of unsigned integers."""
    offset = 5
    while offset < len(packed):
        size = 0 if packed[offset] < 0x80 else 1 << packed[offset] - 0xCC
        yield int.from_bytes(packed[offset + 1:offset + 1 + size], "big") if size else packed[offset]
        offset += 1 + size


def export_vectors(vocabulary: Path, language: str) -> None:
    words = {hash_murmur(word): word for word in json.loads((vocabulary / "strings.json").read_bytes())
             if word.isalpha()}
    pairs = unpack_integers((vocabulary / "key2row").read_bytes())
    lines = (f"{words[key]}\t{row}\n" for key, row in zip(pairs, pairs) if key in words)
    (CACHE / f"{language}.words").write_text("".join(lines), encoding="utf-8")
    array = (vocabulary / "vectors").read_bytes()
    (CACHE / f"{language}.vectors").write_bytes(array[10 + int.from_bytes(array[8:10], "little"):])


if __name__ == "__main__":
    directory = CACHE / "spacy"
    if not directory.exists():
        names = [f"spacy-model-{model}={VERSION}" for model in MODELS.values()]
        subprocess.run(["micromamba", "create", "-y", "--no-deps", "-p", directory, "-c", "conda-forge", *names],
                       check=True)
    for language, model in MODELS.items():
        export_vectors(next(directory.glob(f"**/{model}-{VERSION}/vocab")), language)
