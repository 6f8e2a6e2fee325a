"""Machine instructions for the kernel that Python has no word for."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba.extending
from llvmlite import ir

Function = TypeVar("Function", bound=Callable[..., Any])
compiler: Any = numba  # its own annotations cover only part of what is used here
types = compiler.types
_I64, _I128 = ir.IntType(64), ir.IntType(128)


def inlined(function: Function) -> Function:
    # Wrappers for calls from Python would double the time it takes to compile.
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False}
    return cast(
        "Function", compiler.njit(forceinline=True, error_model="numpy", **options)(function)
    )


def _machine_code(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast("Callable[..., Any]", compiler.extending.intrinsic(define))


@_machine_code
def eight_words(typing: Any) -> Any:
    """Room on the stack, which no other thread shares."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        room = compiler.core.cgutils.alloca_once(builder, ir.ArrayType(_I64, 8))
        return builder.bitcast(room, _I64.as_pointer())

    return types.CPointer(types.int64)(), code


@_machine_code
def either(typing: Any, choice: Any, otherwise: Any) -> Any:
    """`choice or otherwise`, without a branch for the processor to guess wrong."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = builder.select(builder.icmp_unsigned("!=", args[0], _I64(0)), *args)
        result.set_metadata("unpredictable", builder.module.add_metadata([]))
        return result

    return types.int64(types.int64, types.int64), code


@_machine_code
def lowest_place(typing: Any, bit: Any) -> Any:
    """Which group of four bits holds the lowest set bit."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.lshr(builder.cttz(args[0], ir.IntType(1)(1)), _I64(2))

    return types.int64(types.int64), code


def _wide_product(builder: Any, a: Any, b: Any) -> tuple[Any, Any]:
    product = builder.mul(builder.zext(a, _I128), builder.zext(b, _I128))
    return builder.trunc(builder.lshr(product, _I128(64)), _I64), builder.trunc(product, _I64)


@_machine_code
def below(typing: Any, luck: Any, limit: Any) -> Any:
    """A random number from 0 to `limit` - 1, by Wang Yi's wyrand generator."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        state = builder.add(builder.load(args[0]), _I64(0xA0761D6478BD642F))
        builder.store(state, args[0])
        halves = _wide_product(builder, state, builder.xor(state, _I64(0xE7037ED1A0B428DB)))
        return _wide_product(builder, builder.xor(*halves), args[1])[0]

    return types.int64(luck, types.int64), code


@_machine_code
def stream(typing: Any, key: Any, game: Any) -> Any:
    """Where a game's own random numbers start: output number `game` of SplitMix64."""

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = builder.add(args[0], builder.mul(args[1], _I64(0x9E3779B97F4A7C15)))
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            word = builder.mul(builder.xor(word, builder.lshr(word, _I64(shift))), _I64(factor))
        return word

    return types.int64(types.int64, types.int64), code
