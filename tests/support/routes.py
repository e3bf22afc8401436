"""The routes, read from the application, so that a test of them all cannot miss a new one."""

import re

SOCKET = "SOCKET"


def routes_of(app):
    """Each as "METHOD /path". OPTIONS only lists a path's methods."""
    return sorted(
        f"{method} {route.path_format}"
        for route in app.routes
        for method in route.methods or [SOCKET]
        if method != "OPTIONS"
    )


def filled(route, **values):
    """The method, and the path with a value in each gap."""
    method, path = route.split()
    return method, re.sub(r"\{(\w+)\}", lambda gap: str(values.get(gap[1], 1)), path)
