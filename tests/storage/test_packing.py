import hashlib
import zlib

import pytest

from skullery.storage.packing import PHRASES, ZSTD_PHRASES, Garbled, pack, unpack

STATES = [b"", b'{"small":1}', b'{"status":"standing","life":8}' * 500]


def as_first_released(state):
    packer = zlib.compressobj(zdict=PHRASES)
    return packer.compress(state) + packer.flush()


@pytest.mark.parametrize("state", STATES, ids=len)
def test_a_state_comes_back_whole(state):
    assert unpack(pack(state)) == unpack(zlib.compress(state)) == unpack(as_first_released(state)) == state


@pytest.mark.parametrize("state", STATES[1:], ids=len)
@pytest.mark.parametrize("way", [pack, as_first_released])
def test_a_state_that_is_cut_short_or_has_a_changed_byte_is_never_misread(state, way):
    packed = way(state)
    for place in range(len(packed)):
        with pytest.raises(Garbled):
            unpack(packed[:place])
        try:
            read = unpack(packed[:place] + bytes([packed[place] ^ 0x10]) + packed[place + 1 :])
        except Garbled:
            continue
        assert read == state


def test_the_phrases_that_saved_rows_depend_on_never_change():
    assert hashlib.sha256(PHRASES).hexdigest()[:16] == "d1c2b6252ac73754"
    assert hashlib.sha256(ZSTD_PHRASES).hexdigest()[:16] == "015c109ab6750a7d"
