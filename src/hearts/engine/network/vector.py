"""A vector of 64 floats that compiled code holds in registers.

Numba's own loops store every partial sum back to memory, as arrays may overlap. This type maps straight
to an LLVM vector, which becomes whatever SIMD instructions the processor has. It exists only in kernels.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

WIDTH = 64

_FLOAT = ir.FloatType()
_LANES = ir.VectorType(_FLOAT, WIDTH)
_ZEROS = ir.Constant(_LANES, None)
_FAST = ("fast",)


class _VectorType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Vector")


_VECTOR = _VectorType()
register_model(_VectorType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _LANES))


def _instruction(result: Any, emit: Callable[..., Any]) -> Any:
    """An operation of two arguments whose code is `emit(builder, first, second)`."""

    def typed(_typing_context: Any, first: Any, second: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pairs = zip(signature.args, values, strict=True)
            return emit(builder, *(_operand(context, builder, kind, value) for kind, value in pairs))

        return result(first, second), generate

    return intrinsic(typed)


def _operand(context: Any, builder: Any, kind: Any, value: Any) -> Any:
    """An array becomes the address of its first 64 floats, and a number is repeated in every lane."""
    if isinstance(kind, types.Array):
        return builder.bitcast(context.make_array(kind)(context, builder, value).data, _LANES.as_pointer())
    if isinstance(kind, types.Number):
        lane = ir.IntType(32)
        first = builder.insert_element(_ZEROS, context.cast(builder, value, kind, types.float32), lane(0))
        return builder.shuffle_vector(first, _ZEROS, ir.Constant(ir.VectorType(lane, WIDTH), None))
    return value


def _lanes(builder: Any, operand: Any) -> Any:
    return operand if operand.type == _LANES else builder.load(operand, align=4, typ=_LANES)


def _add(builder: Any, first: Any, second: Any) -> Any:
    return builder.fadd(_lanes(builder, first), _lanes(builder, second), flags=_FAST)


def _multiply(builder: Any, first: Any, second: Any) -> Any:
    return builder.fmul(_lanes(builder, first), _lanes(builder, second), flags=_FAST)


def _dot(builder: Any, first: Any, second: Any) -> Any:
    kind = ir.FunctionType(_FLOAT, [_FLOAT, _LANES])
    reduce = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{WIDTH}f32")
    return builder.call(reduce, [_FLOAT(0), _multiply(builder, first, second)], fastmath=_FAST)


def _gate(builder: Any, values: Any, keys: Any) -> Any:
    is_open = builder.fcmp_ordered(">", _lanes(builder, keys), _ZEROS)
    return builder.select(is_open, _lanes(builder, values), _ZEROS)


def _exceeding(builder: Any, values: Any, limit: Any) -> Any:
    return builder.bitcast(builder.fcmp_ordered(">", _lanes(builder, values), limit), ir.IntType(WIDTH))


def _store(builder: Any, array: Any, values: Any) -> None:
    builder.store(values, array, align=4)


# Each operand is a vector, a contiguous float32 array of 64, or a number.
add = _instruction(_VECTOR, _add)
multiply = _instruction(_VECTOR, _multiply)
dot = _instruction(types.float32, _dot)
gate = _instruction(_VECTOR, _gate)
"""`gate(values, keys)`: the values whose keys are positive, and zero elsewhere."""
exceeding = _instruction(types.int64, _exceeding)
"""`exceeding(values, limit)`: the lanes above the limit, as a bit set."""
store = _instruction(types.void, _store)
"""`store(array, values)`"""
