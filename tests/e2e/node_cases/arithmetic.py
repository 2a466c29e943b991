"""The maths, logic and channel nodes."""
import numpy as np
from harness.graphs import U, V, node, numbers

from .common import (A, B, Case, HIGH, N, ROWS, S, SIZE, TOP, U1, a, b, binary, dot, flat, frac, grey, high, length,
                     mix, n, s, sat, scaled, smooth, stack, top, u, unary, unit, uv, v, vector)


def matrix(size):
    return node(f"Matrix{size}", 0, **{f"m_Row{i}": numbers(tuple(ROWS[i])) for i in range(size)})


def dielectric(ratio, cosine):
    """Fresnel's equations for unpolarised light. The ratio of the indices may be complex."""
    inner = np.sqrt(1 - (1 - cosine**2) / np.asarray(ratio, complex)**2)
    return (abs((cosine - ratio * inner) / (cosine + ratio * inner))**2 + abs(
        (ratio * cosine - inner) / (ratio * cosine + inner))**2) / 2


def refracted(ratio, otherwise):
    incident = np.array([0, 0, -1.0])
    along = incident - n * dot(incident, n)
    left = 1 - ratio**2 * dot(along, along)
    return np.where(left >= 0, ratio * along - np.sqrt(abs(left)) * n, otherwise(along)), left >= 0


def about_axis(points, axis, angle):
    x, y, z = unit(np.array(axis)) * angle
    generator, rotation, term = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]]), np.eye(3), np.eye(3)
    for order in range(1, 20):
        term = term @ generator / order
        rotation = rotation + term
    return points @ rotation.T


MATH = {
    "absolute": unary("Absolute", abs(s)),
    "add": binary("Add", a + b),
    "arccosine": unary("Arccosine", np.arccos(a), A),
    "arcsine": unary("Arcsine", np.arcsin(a), A),
    "arctangent": unary("Arctangent", np.arctan(s)),
    "arctangent2": binary("Arctangent2", np.arctan2(b, s), B, S),
    "ceiling": unary("Ceiling", np.ceil(s)),
    "clamp": Case(node("Clamp", 3, S, -0.3, B), np.clip(s, -0.3, b)),
    "cosine": unary("Cosine", np.cos(s)),
    "cross": binary("CrossProduct", np.cross(a, b)),
    "ddx": unary("DDX", np.array([1, 0, -0.6]), scaled(A, SIZE, 0)),
    "ddy": unary("DDY", np.array([0, 1, 0]), scaled(A, SIZE, 0)),
    "ddxy": unary("DDXY", np.array([1, 1, 0.6]), scaled(A, SIZE, 0)),
    "radians": unary("DegreesToRadians", a * np.pi / 2, scaled(A, 90, 0)),
    "degrees": unary("RadiansToDegrees", a * 1.8 / np.pi, scaled(A, 0.01, 0)),
    "distance": binary("Distance", length(a - b)),
    "divide": binary("Divide", a / b),
    "dot": binary("DotProduct", dot(a, b)),
    "exp": unary("Exponential", np.exp(a), A),
    "exp2": unary("Exponential", 2**a, A, m_ExponentialBase=1),
    "floor": unary("Floor", np.floor(s)),
    "fraction": unary("Fraction", s % 1),
    "fresnel": Case(node("Fresnel", 3, A, N, 2.5), (1 - sat(dot(unit(a), n)))**2.5),
    "cosh": unary("HyperbolicCosine", np.cosh(s)),
    "sinh": unary("HyperbolicSine", np.sinh(s)),
    "tanh": unary("HyperbolicTangent", np.tanh(s)),
    "inverse lerp": Case(node("InverseLerp", 3, -0.5, B, A), (a + 0.5) / (b + 0.5)),
    "length": unary("Length", length(s)),
    "lerp": Case(node("Lerp", 3, A, B, S),
                 a * (1 - s) + b * s),
    "log": unary("Log", np.log(b), B),
    "log2": unary("Log", np.log2(b), B, m_LogBase=1),
    "log10": unary("Log", np.log10(b), B, m_LogBase=2),
    "maximum": binary("Maximum", np.maximum(a, b)),
    "minimum": binary("Minimum", np.minimum(a, b)),
    "modulo keeps the sign": binary("Modulo", np.fmod(s, 0.7), S, 0.7),
    "negate": unary("Negate", -s),
    "noise sine wave": Case(node("NoiseSineWave", 2, S, (0.25, 0.25), m_SGVersion=1),
                            np.sin(s) + 0.25),
    "old noise sine wave": Case(node("NoiseSineWave", 2, S, (-0.1, 0.1)), grey(np.sin(s[..., 0])), 0.104),
    "one minus": unary("OneMinus", 1 - s),
    "posterize": binary("Posterize",
                        np.floor(a * 5) / 5, A, 5),
    "power": binary("Power", a**b),
    "projection": binary("Projection",
                         unit(b) * dot(a, unit(b))),
    "rejection": binary("Rejection", np.cross(unit(b), np.cross(a, unit(b)))),
    "random range": Case(node("RandomRange", 3, (0.0001, 0), U, 2), mix(U1, 2, frac(np.sin(0.00129898) * 43758.5453)),
                         0.02),
    "reciprocal": unary("Reciprocal", 1 / b, B),
    "reciprocal square root": unary("ReciprocalSquareRoot", b**-0.5, B),
    "reflection": binary("Reflection", a - 2 * n * dot(a, n), A, N),
    "refract": Case(node("Refract", 4, (0, 0, -1), N, 1, 1.5),
                    refracted(1 / 1.5, lambda along: 0)[0]),
    "refract past the critical angle": Case(node("Refract", 4, (0, 0, -1), N, 2.4, 1, m_RefractMode=0),
                                            refracted(2.4, lambda along: along + n * n[..., 2:])[0], 0.01),
    "refract intensity": Case(node("Refract", 5, (0, 0, -1), N, 1, 1.5), 0.96 * (1 - (1 - n[..., 2:])**5)),
    "refract intensity, leaving": Case(node("Refract", 5, (0, 0, -1), N, 2.4, 1, m_RefractMode=0),
                                       dielectric(1 / 2.4, n[..., 2:]), 0.01),
    "remap": Case(node("Remap", 3, A, (0.2, 0.7), (1, -1)), 1 - (a - 0.2) * 4),
    "rotate about axis": Case(node("RotateAboutAxis", 3, A, (1, 2, -2), 0.7), about_axis(a, (1, 2, -2), 0.7)),
    "rotate about axis, degrees": Case(node("RotateAboutAxis", 3, A, (0, 0, 1), 90, m_Unit=1), stack(-v, u, a[..., 2])),
    "round": unary("Round", np.round(s)),
    "saturate": unary("Saturate", sat(s)),
    "sawtooth": unary("SawtoothWave", 2 * ((s + 0.5) % 1) - 1),
    "sign": unary("Sign", np.sign(s)),
    "sine": unary("Sine", np.sin(s)),
    "smoothstep": Case(node("Smoothstep", 3, 0.1, B, A), smooth(0.1, b, a)),
    "sphere mask": Case(node("SphereMask", 4, A, 0.5, 0.2, 0.6), 1 - sat((length(a - 0.5) - 0.2) / 0.4)),
    "square root": unary("SquareRoot", np.sqrt(a), A),
    "square wave": unary("SquareWave", np.where(s % 1 < 0.5, 1, -1)),
    "step": binary("Step", b >= a),
    "subtract": binary("Subtract", a - b),
    "tangent": unary("Tangent", np.tan(a), A),
    "triangle wave": unary("TriangleWave", 2 * np.arccos(np.cos(2 * np.pi * s)) / np.pi - 1),
    "truncate": unary("Truncate", np.trunc(s)),
    "matrix times vector": binary("Multiply", a @ ROWS[:3, :3].T, matrix(3), A),
    "vector times matrix": binary("Multiply", a @ ROWS[:3, :3], A, matrix(3)),
    "a short vector gains w = 1": binary("Multiply", a @ ROWS[:3, :3].T + ROWS[:3, 3], matrix(4), A),
    "matrices narrow": binary("Multiply", flat(uv @ (ROWS[:2, :2] @ ROWS[:2, :2]).T),
                              node("Multiply", 2, matrix(2), matrix(4)), A),
    "determinant": unary("MatrixDeterminant", np.linalg.det(ROWS), matrix(4)),
    "transpose": Case(node("MatrixSplit", 2, node("MatrixTranspose", 1, matrix(3))), ROWS[:3, 1]),
    "columns": Case(node("MatrixSplit", 3, node("MatrixConstruction", 5, A, B, S, 0), m_Axis=1),
                    stack(a[..., 2], b[..., 2], s[..., 2])),
    "built from columns": binary("Multiply", a + 2 * b, node("MatrixConstruction", 4, A, B, 0, 0, m_Axis=1), (1, 2)),
    "the narrowest vector decides": binary("Add", flat(uv + b[..., :2]), vector(U, V), B),
    "a scalar fills": binary("Add", U1 + b, U, B),
    "a Boolean counts as a number": binary("Multiply", high[..., None] * b, HIGH, B),
    "all": unary("All", grey(high & top), vector(HIGH, TOP)),
    "any": unary("Any", grey(high | top), vector(HIGH, TOP)),
    "and": binary("And", grey(high & top), HIGH, TOP),
    "or": binary("Or", grey(high | top), HIGH, TOP),
    "nand": binary("Nand", grey(~(high & top)), HIGH, TOP),
    "not": unary("Not", grey(~high), HIGH),
    "branch on a vector's x": Case(node("Branch", 3, vector(HIGH, 1), A, B), np.where(high[..., None], a, b)),
    **{
        f"comparison {i}": binary("Comparison", grey(test(np.floor(u * 3), 1)), node("Floor", 1, scaled(U, 3, 0)), 1,
                                  m_ComparisonType=i)
        for i, test in enumerate([np.equal, np.not_equal, np.less, np.less_equal, np.greater, np.greater_equal])
    },
    "is infinite": unary("IsInfinite", grey(~high), node("Divide", 2, V, HIGH)),
    "is nan": unary("IsNan", grey(~high), node("SquareRoot", 1, scaled(U, 1, -0.5))),
    "preview and redirect": unary("Preview", a, node("RedirectNodeData", 1, A)),
    "append": binary("AppendVector", stack(b[..., 0], u, v), node("Split", 1, B), A),
    "combine": Case(node("Combine", 6, V, U, 1, 1), stack(v, u, 0)),
    "flip": unary("Flip", a * (1, -1, 1), A, m_GreenChannel=True),
    "split gives 0 past the end": Case(vector(node("Split", 3, A), node("Split", 4, A), 1), stack(a[..., 2], 0, 1)),
    "swizzle": unary("Swizzle", a[..., [2, 0, 0]], A, m_SGVersion=1, _maskInput="bRr"),
    "old swizzle": unary("Swizzle", a[..., [1, 2, 0]], A, m_RedChannel=1, m_GreenChannel=2, m_BlueChannel=0),
    "constants": Case(
        vector(node("Constant", 0, m_constant=2), node("Integer", 0, m_Value=-2),
               node("Slider", 0, m_Value={"x": 0.3, "y": 0, "z": 1})), ((1 + 5**0.5) / 2, -2, 0.3)),
    "more constants": Case(
        node("Swizzle", 1, vector(0, node("Boolean", 0, m_Value=True), vector(0.6), node("DiffusionProfile", 0)),
             m_SGVersion=1, _maskInput="yzw"), (1, 0.6, 0)),
    "schlick": Case(node("HDFresnelEquation", 5, U, B), b + (1 - b) * (1 - U1)**5),
    "dielectric": Case(node("HDFresnelEquation", 5, U, None, 1, 1.5, m_FresnelEquationMode=1), dielectric(1.5, U1)),
    "conductor": Case(node("HDFresnelEquation", 5, U, None, 1, 0.4, 2, m_FresnelEquationMode=2),
                      dielectric(0.4 + 2j, U1)),
    "surface gradient": binary("SurfaceGradientResolveNormal", unit(n - 0.1 * a), N, scaled(A, 0.1, 0)),
}
