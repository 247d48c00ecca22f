from fastapi import APIRouter

from hearts.features.lesson import staging

router = APIRouter(prefix="/api")


@router.get("/lesson")
async def lesson() -> list[staging.LessonStep]:
    """The lesson's steps, each with what follows from every answer. It differs only by language."""
    return staging.steps()
