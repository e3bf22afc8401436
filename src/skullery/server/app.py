import asyncio
import contextlib
from collections.abc import AsyncIterator
from functools import partial
from importlib.metadata import version

from litestar import Litestar
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from skullery.engine import Message
from skullery.server import errors, language
from skullery.server.context import ServerContext
from skullery.server.routes import pages
from skullery.server.routes.tables import api
from skullery.server.security import middleware
from skullery.server.security.limits import ShallowRequest
from skullery.server.websocket import live
from skullery.storage.backups.daily_backups import DailyBackups
from skullery.tables.service import TableService
from skullery.tools.registry.routes import PUBLIC_ROUTES

_SWEEP_SECONDS = 60
_BACKUP_SECONDS = 15 * 60
_TIDY_SECONDS = 6 * 3600


async def _forget_idle_tables(service: TableService) -> None:
    while True:
        await asyncio.sleep(_SWEEP_SECONDS)
        service.cache.forget_idle_tables()


async def _keep_tidying(service: TableService) -> None:
    while True:
        await asyncio.sleep(_TIDY_SECONDS)
        await service.tidy()


async def _keep_backing_up(backups: DailyBackups) -> None:
    while True:
        await asyncio.to_thread(backups.renew)
        await asyncio.sleep(_BACKUP_SECONDS)


def make_app(context: ServerContext) -> Litestar:
    @contextlib.asynccontextmanager
    async def lifespan(_: Litestar) -> AsyncIterator[None]:
        context.service.open()
        chores = [
            asyncio.create_task(chore(context.service)) for chore in (_forget_idle_tables, _keep_tidying)
        ]
        if context.backups:
            chores.append(asyncio.create_task(_keep_backing_up(context.backups)))
        if context.awake:
            chores.append(asyncio.create_task(context.awake.whenever(context.service.cache.has_people)))
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            await context.service.close()
            if context.backups:
                await asyncio.to_thread(context.backups.renew)

    app = Litestar(
        route_handlers=[api, live, *PUBLIC_ROUTES, *pages.HANDLERS],
        state=State({"context": context}),
        lifespan=[lifespan],
        exception_handlers={Exception: errors.respond},
        request_max_body_size=errors.MOST_BODY_BYTES,
        request_class=ShallowRequest,
        middleware=[partial(middleware.check_caller, context)],
        logging_config=None,
        type_encoders={Message: language.translate},
        plugins=[language.MessagesAreStrings()],
        openapi_config=OpenAPIConfig(
            title="Skullery",  # not a message
            version=version("skullery"),
            path="/api",
            render_plugins=[JsonRenderPlugin()],
            components=Components(security_schemes={"token": SecurityScheme(type="http", scheme="bearer")}),
            security=[{}, {"token": []}],
        ),
    )
    app.asgi_handler = language.choose_language(context, middleware.check_source(context, app.asgi_handler))
    return app
