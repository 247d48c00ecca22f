"""How small facts pick rows of a first layer."""

from typing import NamedTuple

from hearts.engine.jit import inline


class Group(NamedTuple):
    """A block of rows, indexed by three facts. Each fact is capped at its size less one."""

    start: int
    first: int
    second: int
    third: int


class Layout(list[Group]):
    """A first layer's groups, in the order of their rows."""

    @property
    def rows(self) -> int:
        return sum(group.first * group.second * group.third for group in self)

    def add(self, first: int, second: int, third: int) -> Group:
        self.append(Group(self.rows, first, second, third))
        return self[-1]


@inline
def row(group: Group, first: int, second: int, third: int) -> int:
    plane = min(first, group.first - 1) * group.second + min(second, group.second - 1)
    return group.start + plane * group.third + min(third, group.third - 1)
