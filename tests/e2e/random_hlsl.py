"""Seeded random HLSL functions, and what an independent compiler makes of them."""
import os
import random
import subprocess

import numpy as np

os.environ |= {"PYOPENGL_PLATFORM": "egl", "EGL_PLATFORM": "surfaceless", "LIBGL_ALWAYS_SOFTWARE": "1"}


class Generator:
    """Every value is a multiple of a small power of two, so both compilers compute it exactly and branch alike."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.variables = []
        self.count = 0

    def type(self):
        return self.random.choice(["float", "float", "int", "bool"]), self.random.randint(1, 4)

    @staticmethod
    def spelled(base, width):
        return base + (str(width) if width > 1 else "")

    def leaf(self, width):
        choice = self.random
        if choice.random() < 0.25:
            return choice.choice([str(choice.randint(0, 3)), str(choice.randint(-8, 8) / 4), "true"])
        name, _, own = choice.choice(self.variables)
        return f"{name}.{''.join(choice.choices('xyzw'[:own], k=width))}"

    def value(self, width, depth=3):
        """An expression of this width, or a scalar."""
        choice = self.random
        if depth == 0:
            return f"({self.leaf(width)})"

        def of(size=width):
            return self.value(size, depth - 1)

        def real(size=width):
            return f"({self.spelled('float', size)}){of(size)}"

        def whole():
            return f"({self.spelled('int', width)}){of()}"

        def matrix(rows, columns):
            return f"float{rows}x{columns}({', '.join(real(columns) for _ in range(rows))})"

        inner = choice.randint(2, 4)
        forms = [
            lambda: f"{real()} + {of()} - {real()}",
            lambda: f"floor({real()}) * {of(1)}",
            lambda: f"{real()} {choice.choice(['<', '>=', '==', '!='])} {of()}",
            lambda: f"{of()} {choice.choice(['&&', '||'])} !{of()}",
            lambda: f"{of()} ? {real()} : {of()}",
            lambda: f"{whole()} {choice.choice('/%')} {choice.choice([2, 3, -3])}",
            lambda: f"{whole()} {choice.choice('&|^')} {whole()}",
            lambda: f"-{real()} / 2",
            lambda: f"{choice.choice(['abs', 'frac', 'saturate', 'sign', 'trunc', 'round', 'ceil'])}({real()})",
            lambda: f"{choice.choice(['min', 'max', 'step'])}({real()}, {of()})",
            lambda: f"fmod({real()}, 2)",
            lambda: f"lerp({real()}, {real()}, 0.5)",
            lambda: f"{choice.choice(['any', 'all'])}({real(inner)})",
            lambda: f"dot(floor({real(inner)}), {real(inner)})",
            lambda: f"({self.spelled('float', width)}){real(4)}",
        ]
        if width > 1:
            forms += [lambda: f"float{width}({real(1)}, {real(width - 1)})"]
        if width > 1 and depth == 1:
            forms += [lambda: f"mul({matrix(width, inner)}, floor({real(inner)}))",
                      lambda: f"mul(floor({real(inner)}), {matrix(inner, width)})",
                      lambda: f"transpose({matrix(width, inner)})[{choice.randrange(inner)}]"]
        return f"({choice.choice(forms)()})"

    def bounded(self, width):
        return f"floor(clamp(({self.spelled('float', width)}){self.value(width)}, -8, 8) * 4) / 4"

    def statement(self, depth):
        choice = self.random
        kind = choice.randrange(7 if depth else 4)
        if kind == 0:
            base, width = self.type()
            self.count += 1
            text = f"{self.spelled(base, width)} v{self.count} = {self.bounded(width)};"
            self.variables.append((f"v{self.count}", base, width))
            return text
        name, base, own = choice.choice(self.variables[1:])
        lanes = "".join(choice.sample("xyzw"[:own], choice.randint(1, own)))
        if kind < 3:
            operator = "=" if base == "bool" else choice.choice(["=", "+=", "-="])
            return f"{name}.{lanes} {operator} {self.bounded(len(lanes))};"
        if kind == 3:
            return f"bump(total.{choice.choice('xyz')}, {self.bounded(1)});"
        if kind == 4:
            return f"if ({self.value(1, 2)}) {self.block(depth - 1)} else {self.block(depth - 1)}"
        if kind == 5:
            return f"if ({self.value(1, 2)} && {self.value(1, 2)}) return total;" if depth == 2 else ""
        self.count += 1
        counter, jump = f"n{self.count}", choice.choice(["break", "continue"])
        return (f"for (int {counter} = 0; {counter} < 3; {counter}++) {{ {self.block(depth - 1)}"
                f"if ({self.value(1, 1)}) {jump}; total += {counter}; }}")

    def block(self, depth, size=2):
        known = len(self.variables)
        text = "\n".join(self.statement(depth) for _ in range(size))
        del self.variables[known:]
        return f"{{\n{text}\n}}"

    def body(self):
        """Of a function of `int2 at`, which gives a float3."""
        self.variables = [("at", "int", 2), ("total", "float", 3), ("seed", "float", 4)]
        statements = "\n".join(self.statement(2) for _ in range(7))
        return (f"float3 total = 0; float4 seed = float4(at - 3, at.yx * 0.75 - 2);\n{statements}\n"
                f"return total + seed.xyz + {self.bounded(3)};")


HELPERS = "static float bumps = 0;\nvoid bump(inout float x, float by) { bumps += 1; x += by + bumps; }\n"


def functions(seeds):
    return HELPERS + "".join(f"float3 f{seed}(int2 at) {{\n{Generator(seed).body()}\n}}\n" for seed in seeds)


def draw_independently(compiler, code, expression, size):
    """Wine's HLSL compiler, SPIRV-Cross and Mesa draw `expression` of `int2 at`, which counts from the bottom left."""
    from OpenGL import EGL, GL
    from OpenGL.GL import shaders

    def run(command, data):
        done = subprocess.run(command, input=data, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout

    source = (f"{code}float4 main(float4 p : SV_POSITION) : SV_Target"
              f"{{ int2 at = p.xy; return float4({expression}, 1); }}")
    bytecode = run([compiler, "-x", "hlsl", "-p", "ps_5_0", "-e", "main"], source.encode())
    spirv = run([compiler, "-x", "dxbc-tpf", "-b", "spirv-binary", "--fragment-coordinate-origin=lower-left"], bytecode)
    fragment = run(["spirv-cross", "-", "--version", "450", "--no-es"], spirv).decode()
    vertex = "#version 450\nvoid main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }"

    display = EGL.eglGetDisplay(EGL.EGL_DEFAULT_DISPLAY)
    EGL.eglInitialize(display, None, None)
    EGL.eglBindAPI(EGL.EGL_OPENGL_API)
    context = EGL.eglCreateContext(display, EGL.EGLConfig(), EGL.EGL_NO_CONTEXT, None)
    EGL.eglMakeCurrent(display, EGL.EGL_NO_SURFACE, EGL.EGL_NO_SURFACE, context)
    GL.glBindFramebuffer(GL.GL_FRAMEBUFFER, GL.glGenFramebuffers(1))
    target = GL.glGenRenderbuffers(1)
    GL.glBindRenderbuffer(GL.GL_RENDERBUFFER, target)
    GL.glRenderbufferStorage(GL.GL_RENDERBUFFER, GL.GL_RGBA32F, size, size)
    GL.glFramebufferRenderbuffer(GL.GL_FRAMEBUFFER, GL.GL_COLOR_ATTACHMENT0, GL.GL_RENDERBUFFER, target)
    GL.glViewport(0, 0, size, size)
    GL.glUseProgram(shaders.compileProgram(shaders.compileShader(vertex, GL.GL_VERTEX_SHADER),
                                           shaders.compileShader(fragment, GL.GL_FRAGMENT_SHADER), validate=False))
    GL.glDrawArrays(GL.GL_TRIANGLES, 0, 3)
    return np.array(GL.glReadPixels(0, 0, size, size, GL.GL_RGB, GL.GL_FLOAT)).reshape(size, size, 3)[::-1]
