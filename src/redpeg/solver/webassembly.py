"""The decorators of `compiling`, in a browser. The site's build has compiled the kernels."""

from collections.abc import Callable, Iterator
from functools import wraps
from pathlib import Path
from typing import Any, Protocol, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from redpeg.solver.signatures import ArrayType, TupleType, Type, leaves, signatures

Function = TypeVar("Function", bound=Callable[..., Any])

COMPILED = Path(__file__).with_name("kernels.wasm")


class Module(Protocol):
    """The compiled kernels, which have a memory of their own. See site/kernels.js."""

    def call(self, name: str, *arguments: object) -> None: ...

    def read(self, address: float, into: NDArray[Any]) -> None: ...


_module: Module


def use(module: Module) -> None:
    """This must come before the first call of a kernel."""
    global _module
    _module = module


def kernel(function: Function) -> Function:
    by_arrays = {
        tuple((np.dtype(a.dtype), a.dimensions) for a in _arrays_in(found.parameters)): found
        for found in signatures(function)
    }

    @wraps(function)
    def call(*arguments: Any) -> Any:
        flat = list(_flatten(arguments))
        signature = by_arrays[tuple((a.dtype, a.ndim) for a in flat if isinstance(a, np.ndarray))]
        results = np.empty(_size(signature.result))
        _module.call(signature.name, *flat, results)
        return _read(signature.result, iter(results.tolist()))

    return cast(Function, call)


def helper(function: Function) -> Function:
    return function


borrower = helper


def _arrays_in(described: Type) -> list[ArrayType]:
    return [leaf for leaf in leaves(described) if isinstance(leaf, ArrayType)]


def _size(result: Type) -> int:
    return sum(1 + getattr(leaf, "dimensions", 0) for leaf in leaves(result))


def _flatten(values: tuple[Any, ...]) -> Iterator[NDArray[Any] | float]:
    for value in values:
        if isinstance(value, tuple):
            yield from _flatten(value)
        else:
            yield value if isinstance(value, np.ndarray) else float(value)


def _read(described: Type, numbers: Iterator[float]) -> Any:
    if isinstance(described, TupleType):
        members = [_read(member, numbers) for member in described.members]
        return tuple(members) if described.kind is tuple else described.kind(*members)
    if isinstance(described, ArrayType):
        address = next(numbers)
        array = np.empty([int(next(numbers)) for _ in range(described.dimensions)], described.dtype)
        _module.read(address, array)
        return array
    return described(next(numbers))
