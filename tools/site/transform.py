"""`vector.transform` as LLVM IR for WebAssembly.

LLVM doesn't find WebAssembly's multiply-and-add in the usual form, and Master then takes four times as long.
"""

from hearts.engine.network import WIDTH
from hearts.engine.network.vector import TRANSFORM

_REGISTERS = 8


def source() -> str:
    """Each pass sums as many outputs as fit in a processor's registers, four to a register."""
    ints, shorts, floats = "<4 x i32>", "<8 x i16>", f"<{WIDTH} x float>"
    lines = [
        f"declare {ints} @llvm.wasm.dot({shorts}, {shorts})",
        f"define {floats} @{TRANSFORM}(ptr %inputs, ptr %matrix) alwaysinline {{",
        f"start: %result = alloca {floats}",
    ]
    before = "start"
    for first in range(0, WIDTH // 4, _REGISTERS):
        loop, sums = f"loop{first}", range(first, first + _REGISTERS)
        lines += (
            f"br label %{loop}",
            f"{loop}: %{loop}.pair = phi i32 [0, %{before}], [%{loop}.next, %{loop}]",
        )
        lines += (f"%old{n} = phi {ints} [zeroinitializer, %{before}], [%sum{n}, %{loop}]" for n in sums)
        lines += (
            f"%{loop}.at = getelementptr inbounds i32, ptr %inputs, i32 %{loop}.pair",
            f"%{loop}.one = load <1 x i32>, ptr %{loop}.at, align 2",
            f"%{loop}.four = shufflevector <1 x i32> %{loop}.one, <1 x i32> poison, {ints} zeroinitializer",
            f"%{loop}.inputs = bitcast {ints} %{loop}.four to {shorts}",
            f"%{loop}.row = getelementptr inbounds [{WIDTH} x i32], ptr %matrix, i32 %{loop}.pair",
        )
        for n in sums:
            lines += (
                f"%at{n} = getelementptr inbounds nuw {shorts}, ptr %{loop}.row, i32 {n}",
                f"%weights{n} = load {shorts}, ptr %at{n}, align 2",
                f"%dot{n} = call {ints} @llvm.wasm.dot({shorts} %{loop}.inputs, {shorts} %weights{n})",
                f"%sum{n} = add {ints} %old{n}, %dot{n}",
            )
        before = f"after{first}"
        lines += (
            f"%{loop}.next = add i32 %{loop}.pair, 1",
            f"%{loop}.ends = icmp eq i32 %{loop}.next, {WIDTH // 2}",
            f"br i1 %{loop}.ends, label %{before}, label %{loop}",
            f"{before}:",
        )
        for n in sums:
            lines += (
                f"%float{n} = sitofp {ints} %sum{n} to <4 x float>",
                f"%to{n} = getelementptr inbounds <4 x float>, ptr %result, i32 {n}",
                f"store <4 x float> %float{n}, ptr %to{n}",
            )
    return "\n".join([*lines, f"%all = load {floats}, ptr %result", f"ret {floats} %all", "}"])
