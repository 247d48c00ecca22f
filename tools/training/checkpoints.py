"""A run's plan and its optimisers, on disk."""

import zipfile
from dataclasses import fields
from pathlib import Path

import numpy as np

from hearts.rules import InvalidInputError
from tools.training.optimiser import Optimiser

_FIELDS = [field.name for field in fields(Optimiser)]


def save(plan: tuple[int, ...], optimisers: list[Optimiser], path: Path) -> None:
    draft = path.with_name("draft.npz")
    states = {
        f"{name}{number}": getattr(each, name) for number, each in enumerate(optimisers) for name in _FIELDS
    }
    np.savez(draft, allow_pickle=False, plan=plan, optimisers=len(optimisers), **states)
    draft.replace(path)


def load(path: Path) -> tuple[list[int], list[Optimiser]]:
    try:
        with np.load(path) as saved:
            numbers = range(saved["optimisers"])
            states = [{name: saved[f"{name}{number}"] for name in _FIELDS} for number in numbers]
            for state in states:
                state["steps"] = int(state["steps"])
            return saved["plan"].tolist(), [Optimiser(**state) for state in states]
    except (zipfile.BadZipFile, EOFError, KeyError, TypeError, ValueError):
        raise InvalidInputError(f"{path} is damaged. Delete it to start again.") from None
