"""Checks every call before its route: its host, origin and size, and the caller's rate limits."""

import contextlib
import re

from litestar.connection import ASGIConnection
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from skullery.engine import Refused, say
from skullery.server import errors
from skullery.server.context import ServerContext
from skullery.server.language import encode
from skullery.server.laptop import addresses
from skullery.server.security.owner import SUBPROTOCOL
from skullery.server.security.throttle import address_of
from skullery.storage import StoreError
from skullery.tables.errors import Forbidden, Malformed, TooLarge, UnknownToken
from skullery.tables.seats.callers import Caller

CLOSE_BASE = 4000  # plus the HTTP status
HEALTH_PATH = "/api/health"
MOST_HEAD_BYTES = 32 * 1024
HEAD_TOO_LARGE = say(
    "The request’s address and headers are larger than {most} KB.", most=MOST_HEAD_BYTES // 1024
)
HEADERS = [
    (
        b"content-security-policy",
        b"default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
    ),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]

_HOST = re.compile(r"([a-z0-9_.-]{1,253}|\[[0-9a-f:.]{2,45}\])(?::\d{1,5})?")
_LONGEST_CODE = 16  # a longer one is cut short before it is remembered


async def _refuse(scope: Scope, receive: Receive, send: Send, error: Exception) -> None:
    status, sentence = errors.describe(error)
    messages: list[dict[str, object]]
    if scope["type"] == ScopeType.HTTP:
        body = encode({"error": sentence})
        headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
        headers += [(name.lower().encode(), value.encode()) for name, value in errors.advice(status).items()]
        messages = [
            {"type": "http.response.start", "status": status, "headers": headers},
            {"type": "http.response.body", "body": body},
        ]
    else:
        # A browser learns nothing from a failed handshake, so the socket opens to say why it closes.
        await receive()
        offered = SUBPROTOCOL in scope.get("subprotocols", ())
        messages = [
            {"type": "websocket.accept", "subprotocol": SUBPROTOCOL if offered else None},
            {"type": "websocket.send", "text": encode({"type": "error", "error": sentence}).decode()},
            {"type": "websocket.close", "code": CLOSE_BASE + status},
        ]
    with contextlib.suppress(OSError, RuntimeError):  # the caller has gone
        for message in messages:
            await send(message)  # type: ignore[arg-type]


def _check_source(context: ServerContext, scope: Scope) -> None:
    host, origin, size = "", None, len(scope["path"]) + len(scope["query_string"])
    for name, value in scope["headers"]:
        size += len(name) + len(value)
        if name == b"host":
            host = value.decode("latin-1").lower()
        elif name == b"origin":
            origin = value.decode("latin-1").lower()
    if size > MOST_HEAD_BYTES:
        raise TooLarge(HEAD_TOO_LARGE)
    if host:
        if not (found := _HOST.fullmatch(host)):
            raise Malformed(say("The request’s Host header is not an address."))
        if (
            context.public_url
            and scope["path"] != HEALTH_PATH
            and not addresses.is_ours(found[1], context.public_url)
        ):
            raise Forbidden(say("This Skullery is at {address}. Open it there.", address=context.public_url))
    if origin is None or scope.get("method") in ("GET", "HEAD", "OPTIONS"):
        return
    if origin not in (f"http://{host}", f"https://{host}", context.public_url):
        why = say(
            "This came from another site’s page, so it was refused. "
            "If Skullery is behind a proxy, start it with --public-url."
        )
        raise Forbidden(why)


def check_source(context: ServerContext, app: ASGIApp) -> ASGIApp:
    """Goes around the router, so that no reply is without the headers."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *HEADERS]
            await send(message)

        reply = send_with_headers if scope["type"] == ScopeType.HTTP else send
        try:
            _check_source(context, scope)
        except Refused as refusal:
            await _refuse(scope, receive, reply, refusal)
        else:
            await app(scope, receive, reply)

    return guarded


def check_caller(context: ServerContext, app: ASGIApp) -> ASGIApp:
    """Goes around every route, so that it sees a code just as the route will."""

    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        address, code = address_of(scope), scope["path_params"].get("code")
        code = None if code is None else code.strip().upper()[:_LONGEST_CODE]
        try:
            caller = context.owner.caller(ASGIConnection(scope))
        except UnknownToken:
            caller = Caller()  # the route says so, if it cares
        try:
            if caller.is_owner and context.owner.is_guessable:
                context.throttle.refuse_key_guesser(address)
            await context.throttle.admit(address, code, caller)
        except (Refused, StoreError) as refusal:
            await _refuse(scope, receive, send, refusal)
        else:
            await app(scope, receive, send)

    return guarded
