"""The whole app, with every route."""

from importlib.metadata import version

from litestar import Litestar
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

from skullery.server import chores
from skullery.server.context import ServerContext
from skullery.server.framework import app_with
from skullery.server.routes import pages
from skullery.server.routes.tables import api
from skullery.server.websocket import live
from skullery.tools.registry.routes import PUBLIC_ROUTES


def make_app(context: ServerContext) -> Litestar:
    openapi = OpenAPIConfig(
        title="Skullery",  # not a message
        version=version("skullery"),
        path="/api",
        render_plugins=[JsonRenderPlugin()],
        components=Components(security_schemes={"token": SecurityScheme(type="http", scheme="bearer")}),
        security=[{}, {"token": []}],
    )
    routes = [api, live, *PUBLIC_ROUTES, *pages.HANDLERS]
    return app_with(context, routes, openapi, lifespan=[lambda _: chores.running(context)])
