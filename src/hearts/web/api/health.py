"""Whether the server is ready."""

from dataclasses import dataclass
from typing import Literal

from fastapi import APIRouter, Request

from hearts.web.dependencies import site_of

router = APIRouter()


@dataclass(frozen=True)
class Health:
    status: Literal["ok"]
    instance: str
    """Different for each server process."""


@router.get("/healthz", tags=["public"])
def health(request: Request) -> Health:
    """200 when the server can reach its database."""
    site = site_of(request)
    with site.services.database.reading() as tx:
        tx.exec_driver_sql("SELECT 1 FROM installation").close()
    return Health("ok", site.instance)
