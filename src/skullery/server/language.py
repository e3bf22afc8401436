"""Answers each request in its caller's language."""

import asyncio
from typing import Any
from urllib.parse import parse_qs

from litestar.enums import ScopeType
from litestar.openapi.spec import OpenAPIType, Schema
from litestar.plugins import OpenAPISchemaPlugin
from litestar.types import ASGIApp, Receive, Scope, Send

from skullery.engine import Message
from skullery.i18n.caller import caller_language
from skullery.i18n.language import Language
from skullery.i18n.languages import Languages
from skullery.server.context import ServerContext

_SAME_FOR_ALL = ("/assets/", "/icons/")


def translate(message: Message) -> str:
    return caller_language.get().text(message)


def encode(value: Any) -> bytes:
    return caller_language.get().encode(value)


async def loaded(languages: Languages, wanted: str) -> Language:
    """Reading a language's files would hold up every table, so a thread does it."""
    return languages.if_loaded(wanted) or await asyncio.to_thread(languages.best_for, wanted)


def choose_language(context: ServerContext, app: ASGIApp) -> ASGIApp:
    async def in_language(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_vary(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), (b"vary", b"Accept-Language")]
            await send(message)

        wanted = next((value for name, value in scope["headers"] if name == b"accept-language"), b"")
        if scope["type"] == ScopeType.WEBSOCKET:  # a page cannot set a socket's headers
            wanted = parse_qs(scope["query_string"]).get(b"language", [wanted])[0]
        caller_language.set(await loaded(context.languages, wanted[:200].decode("latin-1")))
        varies = scope["type"] == ScopeType.HTTP and not scope["path"].startswith(_SAME_FOR_ALL)
        await app(scope, receive, send_with_vary if varies else send)

    return in_language


class MessagesAreStrings(OpenAPISchemaPlugin):
    @staticmethod
    def is_plugin_supported_type(value: Any) -> bool:
        return value is Message

    def to_openapi_schema(self, field_definition: Any, schema_creator: Any) -> Schema:
        return Schema(type=OpenAPIType.STRING)
