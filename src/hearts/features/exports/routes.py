from fastapi import APIRouter, Request, Response

from hearts.features.exports import exporting, importing
from hearts.features.exports.schemas import Archive, Imported
from hearts.features.requests import CurrentCaller, site_of

router = APIRouter(prefix="/api/me")

IMPORT_PATH = "/api/me/import"
_EXPORT = {"application/json": {"schema": {"type": "object", "description": "A profile export."}}}


@router.get("/export", response_model=Archive)
async def export_me(request: Request, caller: CurrentCaller) -> Response:
    site_of(request).limiter.export(caller.profile_id)
    saved_as = {"content-disposition": 'attachment; filename="hearts-hollow-profile.json"'}
    return Response(await exporting.export(caller), headers=saved_as, media_type="application/json")


@router.post(
    "/import", tags=["public"], openapi_extra={"requestBody": {"required": True, "content": _EXPORT}}
)
async def import_me(request: Request, caller: CurrentCaller) -> Imported:
    """Merge a profile export into the caller's profile. A second time adds nothing."""
    site_of(request).limiter.export(caller.profile_id)
    return await importing.merge(caller, request.state.body)
