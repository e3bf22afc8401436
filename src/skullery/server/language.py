"""Answers each request in its caller's language."""

from contextvars import ContextVar
from typing import Any
from urllib.parse import parse_qs

import msgspec
from litestar import Response, get
from litestar.enums import ScopeType
from litestar.openapi.spec import OpenAPIType, Schema
from litestar.plugins import OpenAPISchemaPlugin
from litestar.types import ASGIApp, Receive, Scope, Send

from skullery.engine import Message
from skullery.i18n.language import ENGLISH, Language
from skullery.server.context import ServerContext

caller_language: ContextVar[Language] = ContextVar("caller_language", default=ENGLISH)


def translate(message: Message) -> str:
    return caller_language.get().text(message)


def encode(value: Any) -> bytes:
    return caller_language.get().encode(value)


def choose_language(context: ServerContext, app: ASGIApp) -> ASGIApp:
    async def in_language(scope: Scope, receive: Receive, send: Send) -> None:
        wanted = next((value for name, value in scope["headers"] if name == b"accept-language"), b"")
        if scope["type"] == ScopeType.WEBSOCKET:  # a page cannot set a socket's headers
            wanted = parse_qs(scope["query_string"]).get(b"language", [wanted])[0]
        caller_language.set(context.languages.best_for(wanted[:200].decode("latin-1")))
        await app(scope, receive, send)

    return in_language


@get("/catalogue.js", include_in_schema=False)
async def client_catalogue() -> Response[bytes]:
    """It runs before the client's own script, so that a message can be used anywhere there."""
    language = caller_language.get()
    catalogue = msgspec.json.encode({"language": language.tag, "messages": language.usable_client})
    headers = {"Cache-Control": "no-cache", "Vary": "Accept-Language"}  # not a message
    return Response(b"window.catalogue = " + catalogue, media_type="text/javascript", headers=headers)


class MessagesAreStrings(OpenAPISchemaPlugin):
    @staticmethod
    def is_plugin_supported_type(value: Any) -> bool:
        return value is Message

    def to_openapi_schema(self, field_definition: Any, schema_creator: Any) -> Schema:
        return Schema(type=OpenAPIType.STRING)
