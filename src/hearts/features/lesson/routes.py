from fastapi import APIRouter

from hearts.features.lesson import presenter
from hearts.features.lesson.schemas import LessonStep

router = APIRouter(prefix="/api")


@router.get("/lesson")
async def lesson() -> list[LessonStep]:
    """The lesson's steps, each with what follows from every answer. It differs only by language."""
    return presenter.steps()
