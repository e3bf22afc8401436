"""Shows the home page at once, from a small app, and loads the whole app while people read it."""

import asyncio
import contextlib
import gc
import signal
from collections.abc import AsyncIterator, Awaitable, Callable
from copy import copy

from litestar import Litestar, Router
from litestar.types import Receive, Scope, Send

from skullery.games.registry import GAMES
from skullery.server.context import ServerContext
from skullery.server.framework import app_with
from skullery.server.routes import home, pages

# Loading would slow the page down, so it waits until that has its list of games, if it asks soon.
_AFTER_PAGE_SECONDS = 0.3
_AFTER_START_SECONDS = 3.0
_LIST_OF_GAMES = "/api/catalogue"

_CALLS = {
    (method, f"/api{path}") for each in home.HANDLERS for method in each.http_methods for path in each.paths
}


def _is_for_home_page(scope: Scope) -> bool:
    method, path = scope.get("method"), scope["path"]
    is_file = path == "/" or path.startswith(("/assets/", "/icons/"))
    return (method == "GET" and is_file) or (method, path) in _CALLS


def _whole_app(context: ServerContext) -> Litestar:
    """With all that a table would otherwise import on the event loop."""
    from skullery.server.app import make_app

    list(GAMES.values())
    app = make_app(context)
    gc.freeze()  # or else each full collection would scan the framework's objects again
    return app


class StartingApp:
    """Any other request waits for the whole app, and makes it load at once."""

    def __init__(self, context: ServerContext, when_ready: Callable[[], Awaitable[None]]) -> None:
        self._context = context
        # A handler belongs to one app, so this one takes copies.
        routes = [Router("/api", route_handlers=[*map(copy, home.HANDLERS)]), *map(copy, pages.HANDLERS)]
        self._first = app_with(context, routes, lifespan=[self._lifespan], on_startup=[when_ready])
        self._whole: Litestar | None = None
        self._is_wanted, self._is_loaded, self._is_stopping = (asyncio.Event() for _ in range(3))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._whole:
            await self._whole(scope, receive, send)
        elif "path" not in scope:  # the lifespan
            await self._first(scope, receive, send)
        elif _is_for_home_page(scope):
            await self._first(scope, receive, send)
            if scope["path"] == _LIST_OF_GAMES:
                asyncio.get_running_loop().call_later(_AFTER_PAGE_SECONDS, self._is_wanted.set)
        else:
            self._is_wanted.set()
            await self._is_loaded.wait()
            await self(scope, receive, send)

    @contextlib.asynccontextmanager
    async def _lifespan(self, _: Litestar) -> AsyncIterator[None]:
        running = asyncio.create_task(self._run_whole())
        try:
            yield
        finally:
            self._is_wanted.set()
            self._is_stopping.set()
            await running

    async def _run_whole(self) -> None:
        asyncio.get_running_loop().call_later(_AFTER_START_SECONDS, self._is_wanted.set)
        await self._is_wanted.wait()
        try:
            whole = await asyncio.to_thread(_whole_app, self._context)
            async with whole.lifespan():
                self._whole = whole
                self._is_loaded.set()
                await self._is_stopping.wait()
        except Exception:
            if not self._is_stopping.is_set():  # a broken install must not stay up with only a home page
                signal.raise_signal(signal.SIGINT)
            raise
