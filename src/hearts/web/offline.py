"""What a server offers for when it can't be reached: a page that waits for it, and the device edition."""

from pathlib import Path

from fastapi import APIRouter, Request, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from hearts.rules import InvalidInputError
from hearts.web.assets import set_type
from hearts.web.rendering import render

router = APIRouter()


@router.get("/offline")
async def offline_page(request: Request) -> Response:
    """`offline-worker.js` keeps it."""
    return render(request, "offline")


def check_edition(folder: Path) -> Path:
    if not (folder / "sw.js").is_file():
        raise InvalidInputError(f"{folder} holds no device edition. Build one there with scripts/site.")
    return folder


class Edition(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["cache-control"] = "no-cache"
        set_type(response, path)
        return response
