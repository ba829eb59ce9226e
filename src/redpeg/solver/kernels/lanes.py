"""Sixteen numbers side by side, as one value in compiled code.

The counter's loops are too short for the compiler to vectorise well, so they say it outright.
These are plain LLVM vectors, which become whatever the processor has. A table of them is an array
with LANES columns, and a run is any LANES neighbours in a flat array. Sums of integers wrap.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir  # type: ignore[import-untyped]

LANES = 16

_numba: Any = numba  # its extension interface is not typed
_types = _numba.types
_intrinsic: Callable[[Callable[..., Any]], Any] = _numba.extending.intrinsic
_INT32 = ir.IntType(32)


class _LanesType(_types.Type):  # type: ignore[misc, name-defined]
    def __init__(self, dtype: Any) -> None:
        self.dtype, self.floating = dtype, dtype == _types.float64
        super().__init__(name=f"Lanes({dtype})")


@_numba.extending.register_model(_LanesType)
class _LanesModel(_numba.extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: Any, kind: _LanesType) -> None:
        element = manager.lookup(kind.dtype).get_value_type()
        super().__init__(manager, kind, ir.VectorType(element, LANES))


def _address(context: Any, builder: Any, table: Any, arguments: Any) -> Any:
    data = context.make_array(table)(context, builder, arguments[0]).data
    vector = context.get_value_type(_LanesType(table.dtype))
    return builder.gep(builder.bitcast(data, vector.as_pointer()), [arguments[1]])


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    picks = ir.Constant(ir.VectorType(_INT32, len(order)), order)
    return builder.shuffle_vector(vector, vector, picks)


@_intrinsic
def load(_: Any, table: Any, row: Any) -> Any:
    """`table[row]`, unchecked."""

    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.load(_address(context, builder, table, arguments), align=2)

    return _LanesType(table.dtype)(table, _types.intp), build


@_intrinsic
def store(_: Any, table: Any, row: Any, lanes: Any) -> Any:
    """`table[row] = lanes`, unchecked."""

    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _address(context, builder, table, arguments), align=2)

    return _types.void(table, _types.intp, _LanesType(table.dtype)), build


def _run_address(context: Any, builder: Any, numbers: Any, arguments: Any) -> Any:
    data = context.make_array(numbers)(context, builder, arguments[0]).data
    vector = context.get_value_type(_LanesType(numbers.dtype))
    return builder.bitcast(builder.gep(data, [arguments[1]]), vector.as_pointer())


@_intrinsic
def load_run(_: Any, numbers: Any, start: Any) -> Any:
    """`numbers[start : start + LANES]`, unchecked."""

    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        return builder.load(_run_address(context, builder, numbers, arguments), align=2)

    return _LanesType(numbers.dtype)(numbers, _types.intp), build


@_intrinsic
def store_run(_: Any, numbers: Any, start: Any, lanes: Any) -> Any:
    """`numbers[start : start + LANES] = lanes`, unchecked."""

    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        builder.store(arguments[2], _run_address(context, builder, numbers, arguments), align=2)

    return _types.void(numbers, _types.intp, _LanesType(numbers.dtype)), build


@_intrinsic
def spread(_: Any, table: Any, number: Any) -> Any:
    """A number in every lane, as the table holds them."""

    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        blank = ir.Constant(context.get_value_type(_LanesType(table.dtype)), None)
        return _shuffled(
            builder, builder.insert_element(blank, arguments[1], _INT32(0)), [0] * LANES
        )

    return _LanesType(table.dtype)(table, table.dtype), build


@_intrinsic
def widened(_: Any, lanes: Any) -> Any:
    """The same numbers as `float64`."""

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        wide = context.get_value_type(signature.return_type)
        return arguments[0] if lanes.floating else builder.uitofp(arguments[0], wide)

    return _LanesType(_types.float64)(lanes), build


@_intrinsic
def total(_: Any, lanes: Any) -> Any:
    """The sum of the lanes, which does not wrap."""

    def build(context: Any, builder: Any, _: Any, arguments: Any) -> Any:
        vector, add = arguments[0], builder.fadd
        if not lanes.floating:
            vector, add = builder.zext(vector, ir.VectorType(_INT32, LANES)), builder.add
        while (count := vector.type.count) > 1:
            halves = list(range(count // 2)), list(range(count // 2, count))
            vector = add(*(_shuffled(builder, vector, half) for half in halves))
        number = builder.extract_element(vector, _INT32(0))
        return number if lanes.floating else builder.sitofp(number, ir.DoubleType())

    return _types.float64(lanes), build


def _add_operator(operation: Callable[..., Any], instruction: str) -> None:
    """Give lanes an operator, such as `+`."""

    def result_type(left: Any, right: Any) -> Any:
        return left if isinstance(left, _LanesType) and left == right else None

    def build(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        prefix = "f" if signature.return_type.floating else ""
        return getattr(builder, prefix + instruction)(*arguments)

    _numba.extending.type_callable(operation)(lambda _: result_type)
    _numba.extending.lower_builtin(operation, _LanesType, _LanesType)(build)


_add_operator(operator.add, "add")
_add_operator(operator.sub, "sub")
_add_operator(operator.mul, "mul")
