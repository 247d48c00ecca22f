"""Carries out a `hearts admin` command, whether or not a server is running.

A running server is its SQLite file's only writer and keeps games in memory, so the command is sent to it.
On PostgreSQL, or with no server running, this process opens the database itself.
"""

import asyncio
import json
from contextlib import closing
from http.client import HTTPException
from pathlib import Path

from pydantic import TypeAdapter
from sqlalchemy.exc import DBAPIError

from hearts.cli import server_file
from hearts.features.admin import routes
from hearts.features.admin.orders import carry_out
from hearts.features.admin.schemas import Order, Outcome
from hearts.live.clock import Clock
from hearts.live.services import Services
from hearts.rules import HeartsError
from hearts.store import errors
from hearts.store.opening import data_folder, open_existing

# Removing a profile takes a transaction for every few of its games.
_ANSWER_SECONDS = 600
_read_outcome = TypeAdapter(Outcome).validate_json


def execute(order: Order, data: Path | None, database: str | None) -> Outcome:
    folder = data_folder(data)
    file = server_file.intended_file(folder, database)
    if file and (server := server_file.find(folder)) and server.store == server_file.store_name(file):
        return _send_to_server(server, order)
    try:
        return asyncio.run(_run_here(order, folder, database))
    except errors.DatabaseInUseError:
        raise errors.DatabaseInUseError(
            f"{file} is in use, but no server for it answers. Try again, with the server's own --data."
        ) from None


def _send_to_server(server: server_file.RunningServer, order: Order) -> Outcome:
    headers = {"authorization": f"Bearer {server.admin_key}", "content-type": "application/json"}
    try:
        with server.connect(_ANSWER_SECONDS) as connection:
            connection.request("POST", routes.PATH, order.model_dump_json().encode(), headers)
            response = connection.getresponse()
            body = response.read()
    except (OSError, HTTPException):
        raise HeartsError(f"The server at {server.url} stopped answering. Try again.") from None
    if response.status != 200:
        raise HeartsError(json.loads(body)["detail"])
    return _read_outcome(body)


async def _run_here(order: Order, folder: Path, database: str | None) -> Outcome:
    with closing(Services(*open_existing(folder, database), Clock(None))) as services:
        # A slow bot that takes a removed player's seat is left for a server to move.
        services.games.on_change.remove(services.bots.wake)
        try:
            return await carry_out(services, order)
        except DBAPIError as error:
            raise errors.explain(error, services.database.place) from None
