import hashlib
import zlib

import pytest

from skullery.storage.packing import PHRASES, pack, unpack

STATES = [b"", b'{"small":1}', b'{"status":"standing","life":8}' * 500]


@pytest.mark.parametrize("state", STATES, ids=len)
def test_a_state_comes_back_whole(state):
    assert unpack(pack(state)) == unpack(zlib.compress(state)) == state


@pytest.mark.parametrize("state", STATES[1:], ids=len)
def test_a_state_that_is_cut_short_or_has_a_changed_byte_is_never_misread(state):
    packed = pack(state)
    for place in range(len(packed)):
        with pytest.raises(zlib.error):
            unpack(packed[:place])
        try:
            read = unpack(packed[:place] + bytes([packed[place] ^ 0x10]) + packed[place + 1 :])
        except zlib.error:
            continue
        assert read == state


def test_the_phrases_that_saved_rows_depend_on_never_change():
    assert hashlib.sha256(PHRASES).hexdigest()[:16] == "d1c2b6252ac73754"
