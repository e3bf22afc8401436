"""What a server does by itself, from its start to its stop."""

import asyncio
import contextlib
from collections.abc import AsyncIterator

from skullery.server.context import ServerContext
from skullery.storage.backups.daily_backups import DailyBackups
from skullery.tables.service import TableService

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


@contextlib.asynccontextmanager
async def running(context: ServerContext) -> AsyncIterator[None]:
    context.service.open()
    chores = [asyncio.create_task(chore(context.service)) for chore in (_forget_idle_tables, _keep_tidying)]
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
