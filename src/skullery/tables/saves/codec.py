"""The JSON that is stored, to and from typed structs. What is sent is encoded by a `Language`."""

from functools import cache
from typing import Any

import msgspec

from skullery.engine.message import Message, from_saved

encode = msgspec.json.Encoder(enc_hook=Message.saved).encode


@cache
def _decoder(shape: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(shape, dec_hook=from_saved)


def decode(data: bytes | msgspec.Raw, shape: Any) -> Any:
    return _decoder(shape).decode(data)
