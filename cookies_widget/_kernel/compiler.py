"""Turns the kernel's functions into machine code. Only this module imports Numba."""

import functools
from collections.abc import Callable
from types import FunctionType
from typing import Any, cast

import numba.extending
from llvmlite import ir

from . import instructions

compiler: Any = numba  # its own annotations cover only part of what is used here
types = compiler.types
_I64, _I128 = ir.IntType(64), ir.IntType(128)
_OPTIONS = {"error_model": "numpy", "_nrt": False}


def c_function(function: Callable[..., int]) -> Any:
    kinds = [kind for name, kind in function.__annotations__.items() if name != "return"]
    arguments = [types.int64 if kind is int else types.CPointer(types.int64) for kind in kinds]
    return compiler.cfunc(types.int64(*arguments), **_OPTIONS)(_copy(function))


def _copy(function: Callable[..., Any]) -> FunctionType:
    """The same code, but calling the compiled form of each function that it names."""
    code, known = function.__code__, function.__globals__
    names = {name: known[name] for name in ("__name__", *code.co_names) if name in known}
    called = {name: _inlined(f) for name, f in names.items() if isinstance(f, FunctionType)}
    return FunctionType(code, names | called)


@functools.cache
def _inlined(function: FunctionType) -> Any:
    if function.__module__ == instructions.__name__:
        return globals()[function.__name__]
    # Wrappers for calls from Python would double the time it takes to compile.
    bare = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    return compiler.njit(forceinline=True, **bare, **_OPTIONS)(_copy(function))


# Each of `instructions.py`, which says what it does


def _machine_code(define: Callable[..., Any]) -> Callable[..., Any]:
    return cast("Callable[..., Any]", compiler.extending.intrinsic(define))


@_machine_code
def eight_words(typing: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        room = compiler.core.cgutils.alloca_once(builder, ir.ArrayType(_I64, 8))
        return builder.bitcast(room, _I64.as_pointer())

    return types.CPointer(types.int64)(), code


@_machine_code
def either(typing: Any, choice: Any, otherwise: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        result = builder.select(builder.icmp_unsigned("!=", args[0], _I64(0)), *args)
        result.set_metadata("unpredictable", builder.module.add_metadata([]))
        return result

    return types.int64(types.int64, types.int64), code


@_machine_code
def lowest_place(typing: Any, bit: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.lshr(builder.cttz(args[0], ir.IntType(1)(1)), _I64(2))

    return types.int64(types.int64), code


def _wide_product(builder: Any, a: Any, b: Any) -> tuple[Any, Any]:
    product = builder.mul(builder.zext(a, _I128), builder.zext(b, _I128))
    return builder.trunc(builder.lshr(product, _I128(64)), _I64), builder.trunc(product, _I64)


@_machine_code
def below(typing: Any, luck: Any, limit: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        step, twist = instructions.WYRAND
        state = builder.add(builder.load(args[0]), _I64(step))
        builder.store(state, args[0])
        halves = _wide_product(builder, state, builder.xor(state, _I64(twist)))
        return _wide_product(builder, builder.xor(*halves), args[1])[0]

    return types.int64(luck, types.int64), code


@_machine_code
def stream(typing: Any, key: Any, game: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        word = builder.add(args[0], builder.mul(args[1], _I64(instructions.SPLIT_STEP)))
        for shift, factor in instructions.SPLIT_MIX:
            word = builder.mul(builder.xor(word, builder.lshr(word, _I64(shift))), _I64(factor))
        return word

    return types.int64(types.int64, types.int64), code
