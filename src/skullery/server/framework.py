"""Litestar, set up with our guards, errors and languages."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from litestar import Litestar
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from litestar.plugins.core import MsgspecDIPlugin

from skullery.engine import Message
from skullery.server import errors, language
from skullery.server.context import ServerContext
from skullery.server.security import middleware
from skullery.server.security.limits import ShallowRequest


class _WithMsgspecOnly(Litestar):
    @staticmethod
    def _get_default_plugins(plugins: list[Any]) -> list[Any]:
        """Litestar's own would import Pydantic and attrs, which takes a tenth of a second."""
        return [*plugins, MsgspecDIPlugin()]


def app_with(
    context: ServerContext, routes: Sequence[Any], openapi: OpenAPIConfig | None = None, **settings: Any
) -> Litestar:
    app = _WithMsgspecOnly(
        route_handlers=routes,
        state=State({"context": context}),
        exception_handlers={Exception: errors.respond},
        request_max_body_size=errors.MOST_BODY_BYTES,
        request_class=ShallowRequest,
        middleware=[partial(middleware.check_caller, context)],
        logging_config=None,
        type_encoders={Message: language.translate},
        plugins=[language.MessagesAreStrings()],
        openapi_config=openapi,
        **settings,
    )
    app.asgi_handler = language.choose_language(context, middleware.check_source(context, app.asgi_handler))
    return app
