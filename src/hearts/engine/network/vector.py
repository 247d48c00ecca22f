"""Vectors of 64 numbers that compiled code holds in registers.

Numba's own loops store every partial sum back to memory, as arrays may overlap. These types map straight
to LLVM vectors, which become whatever SIMD instructions the processor has. They exist only in kernels.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from hearts.engine.network import WIDTH

TRANSFORM = "hearts_transform"

_FLOAT, _SHORT, _INT = ir.FloatType(), ir.IntType(16), ir.IntType(32)
_FAST = ("fast",)
_CHAINS = 2
"""Sums that grow side by side, so that one multiplication needn't wait for the last."""


class _Vector(types.Type):  # type: ignore[misc]
    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        super().__init__(name=f"Vector({dtype})")


@register_model(_Vector)
class _VectorModel(models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _Vector) -> None:
        super().__init__(manager, kind, ir.VectorType(manager.lookup(kind.dtype).get_value_type(), WIDTH))


def _instruction(emit: Callable[..., Any], result: Any = None) -> Any:
    """An operation whose code is `emit(builder, first, second)`, on lanes of the first operand's type."""

    def typed(_typing_context: Any, first: Any, second: Any) -> Any:
        vector = _Vector(first.dtype)

        def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            pairs = zip(signature.args, values, strict=True)
            return emit(builder, *(_operand(context, builder, vector, kind, value) for kind, value in pairs))

        return (result or vector)(first, second), generate

    return intrinsic(typed)


def _operand(context: Any, builder: Any, vector: _Vector, kind: Any, value: Any) -> Any:
    """An array becomes the address of its first number, and a number is repeated in every lane."""
    if isinstance(kind, types.Array):
        return context.make_array(kind)(context, builder, value).data
    if isinstance(kind, types.Number):
        return _repeat(builder, context.cast(builder, value, kind, vector.dtype))
    return value


def _repeat(builder: Any, number: Any) -> Any:
    blank = ir.VectorType(number.type, WIDTH)(None)
    first = builder.insert_element(blank, number, _INT(0))
    return builder.shuffle_vector(first, blank, ir.VectorType(_INT, WIDTH)(None))


def _load(builder: Any, address: Any, kind: Any, index: Any) -> Any:
    return builder.load(builder.gep(builder.bitcast(address, kind.as_pointer()), [index]), align=2)


def _lanes(builder: Any, operand: Any) -> Any:
    if isinstance(operand.type, ir.VectorType):
        return operand
    return _load(builder, operand, ir.VectorType(operand.type.pointee, WIDTH), _INT(0))


def _add(builder: Any, first: Any, second: Any) -> Any:
    first, second = _lanes(builder, first), _lanes(builder, second)
    return (
        builder.fadd(first, second, flags=_FAST)
        if first.type.element == _FLOAT
        else builder.add(first, second)
    )


def _multiply(builder: Any, first: Any, second: Any) -> Any:
    return builder.fmul(_lanes(builder, first), _lanes(builder, second), flags=_FAST)


def _dot(builder: Any, first: Any, second: Any) -> Any:
    kind = ir.FunctionType(_FLOAT, [_FLOAT, ir.VectorType(_FLOAT, WIDTH)])
    reduce = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{WIDTH}f32")
    return builder.call(reduce, [_FLOAT(0), _multiply(builder, first, second)], fastmath=_FAST)


def _is_above(builder: Any, values: Any, limit: Any) -> Any:
    compare = builder.fcmp_ordered if values.type.element == _FLOAT else builder.icmp_signed
    return compare(">", values, limit)


def _gate(builder: Any, values: Any, keys: Any) -> Any:
    values, keys = _lanes(builder, values), _lanes(builder, keys)
    return builder.select(_is_above(builder, keys, keys.type(None)), values, values.type(None))


def _exceeding(builder: Any, values: Any, limit: Any) -> Any:
    return builder.bitcast(_is_above(builder, _lanes(builder, values), limit), ir.IntType(WIDTH))


def _store(builder: Any, array: Any, values: Any) -> None:
    builder.store(values, builder.bitcast(array, values.type.as_pointer()), align=2)


def _transform(builder: Any, inputs: Any, matrix: Any) -> Any:
    """It calls a function that is always inlined, so that a build for another processor can replace it."""
    kind = ir.FunctionType(ir.VectorType(_FLOAT, WIDTH), [inputs.type, matrix.type])
    function = cgutils.get_or_insert_function(builder.module, kind, TRANSFORM)
    if function.is_declaration:
        function.linkage = "linkonce_odr"
        function.attributes.add("alwaysinline")
        body = ir.IRBuilder(function.append_basic_block())
        body.ret(_product(body, *function.args))
    return builder.call(function, [inputs, matrix])


def _product(builder: Any, inputs: Any, matrix: Any) -> Any:
    """Two inputs at a time, in the shape that LLVM turns into one multiply-and-add of neighbouring lanes."""
    shorts, products, sums = (
        ir.VectorType(*each) for each in ((_SHORT, 2 * WIDTH), (_INT, 2 * WIDTH), (_INT, WIDTH))
    )
    chains = [sums(None)] * _CHAINS
    for pair in range(WIDTH // 2):
        repeated = builder.bitcast(_repeat(builder, _load(builder, inputs, _INT, _INT(pair))), shorts)
        weights = _load(builder, matrix, shorts, _INT(pair))
        both = builder.mul(builder.sext(repeated, products), builder.sext(weights, products))
        even, odd = (builder.shuffle_vector(both, both, sums(list(range(k, 2 * WIDTH, 2)))) for k in (0, 1))
        chains[pair % _CHAINS] = builder.add(chains[pair % _CHAINS], builder.add(even, odd))
    return builder.sitofp(builder.add(*chains), ir.VectorType(_FLOAT, WIDTH))


@intrinsic  # type: ignore[untyped-decorator]
def add_rows(_typing_context: Any, total: Any, table: Any, rows: Any) -> Any:
    """`total` plus the rows that a tuple names. Numba's own loop over a tuple takes a jump for each."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        result, start = values[0], context.make_array(table)(context, builder, values[1]).data
        for row in cgutils.unpack_tuple(builder, values[2]):
            result = _add(builder, result, _load(builder, start, result.type, row))
        return result

    return total(total, table, rows), generate


# An operand is a vector or a contiguous array of 64, of float32 or int16. The second may also be a number.
add = _instruction(_add)
multiply = _instruction(_multiply)
dot = _instruction(_dot, types.float32)
gate = _instruction(_gate)
"""`gate(values, keys)`: the values whose keys are positive, and zero elsewhere."""
exceeding = _instruction(_exceeding, types.int64)
"""`exceeding(values, limit)`: the lanes above the limit, as a bit set."""
store = _instruction(_store, types.void)
"""`store(array, values)`"""
transform = _instruction(_transform, _Vector(types.float32))
"""`transform(inputs, matrix)`: an int16 array times an int16 matrix, by pair of inputs, output and input."""
