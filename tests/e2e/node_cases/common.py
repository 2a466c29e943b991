"""Inputs that vary over the picture, as nodes in capitals and as arrays in lower case, and arithmetic on the arrays."""
from dataclasses import dataclass

import numpy as np
from harness import rgb, unity_uv
from harness.graphs import U, V, node

SIZE = 64
u, v = unity_uv(SIZE)
uv = np.stack([u, v], axis=-1)


@dataclass
class Case:
    output: object
    expected: object
    tolerance: float = 0.004
    share: float = 0.995
    where: object = ...  # the pixels to compare


def vector(*parts):
    return node(f"Vector{len(parts)}", 0, None, *parts)


def scaled(value, scale, offset):
    return node("Add", 2, node("Multiply", 2, value, scale), offset)


def stack(*parts):
    return np.stack(np.broadcast_arrays(*parts), axis=-1).astype(float)


def grey(value):
    return rgb(value, value, value)


def flat(value):
    return np.concatenate([value, np.zeros_like(value[..., :1])], axis=-1)


def dot(x, y):
    return np.sum(np.multiply(x, y), axis=-1, keepdims=True)


def length(x):
    return np.sqrt(dot(x, x))


def unit(x):
    return x / length(x)


def mix(x, y, t):
    return x + np.subtract(y, x) * t


def sat(x):
    return np.clip(x, 0, 1)


def frac(x):
    return x - np.floor(x)


def smooth(low, high, x):
    t = sat((x - low) / (high - low))
    return t * t * (3 - 2 * t)


def turned(points, angle):
    """Anticlockwise."""
    z = (points[..., 0] + 1j * points[..., 1]) * np.exp(1j * np.asarray(angle))
    return stack(z.real, z.imag)


# Two inputs between 0 and 1, one on both sides of 0, and a unit vector.
A, a = vector(U, V, scaled(U, -0.6, 0.83)), stack(u, v, 0.83 - 0.6 * u)
B, b = vector(scaled(V, 0.7, 0.21), 0.41, scaled(U, 0.5, 0.3)), stack(0.7 * v + 0.21, 0.41, 0.5 * u + 0.3)
S, s = scaled(A, 3.7, -1.9), a * 3.7 - 1.9
N, n = node("Normalize", 1, vector(scaled(U, 1, -0.5), scaled(V, 1, -0.5), 0.8)), unit(stack(u - 0.5, v - 0.5, 0.8))
U1, V1 = u[..., None], v[..., None]
HIGH, high = node("Comparison", 2, U, 0.5, m_ComparisonType=4), u > 0.5
TOP, top = node("Comparison", 2, V, 0.5, m_ComparisonType=4), v > 0.5
ROWS = np.array([[0.5, -0.2, 0.3, 0.1], [0.25, 0.7, -0.4, 0.2], [-0.3, 0.15, 0.9, 0.6], [0.1, 0.2, 0.3, 0.8]])


def unary(kind, expected, value=S, **settings):
    return Case(node(kind, 1, value, **settings), expected)


def binary(kind, expected, first=A, second=B, **settings):
    return Case(node(kind, 2, first, second, **settings), expected)


def over_corners(position, corner_value, ease):
    cell, weight = np.floor(position), ease(frac(position))
    return sum(
        corner_value(cell + corner, position - cell - corner) * np.prod(np.where(corner, weight, 1 - weight), -1)
        for corner in np.array([(0, 0), (0, 1), (1, 0), (1, 1)]))
