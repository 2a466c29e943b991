"""Differential test: random HLSL gives the same pixels through shaderferry and Godot as through another compiler.

RANDOM_PROGRAMS=FIRST:END tries other seeds.
"""
import os

import pytest

from harness import Scene, assert_pixels, find_hlsl_compiler
from random_hlsl import draw_independently, functions
from shaders import cases

SEEDS = range(*map(int, os.environ.get("RANDOM_PROGRAMS", "0:24").split(":")))
GROUPS = [SEEDS[start:start + 8] for start in range(0, len(SEEDS), 8)]
SIZE = 8


def shown(seed):
    """A step of 1/4 in the result moves this by far more than the tolerance."""
    return f"0.2 + 0.7 * frac(f{seed}(at) * 0.328125 + 0.00390625)"


@pytest.mark.parametrize("seeds", GROUPS, ids=lambda seeds: f"{seeds[0]}-{seeds[-1]}")
def test_random_programs_draw_the_same(convert, render, seeds):
    project = convert({"Random.shader": cases([f"int2 at = i.pos.xy; return {shown(seed)};" for seed in seeds],
                                              functions(seeds))})
    compiler = find_hlsl_compiler()
    for number, seed in enumerate(seeds):
        expected = draw_independently(compiler, functions([seed]), shown(seed), SIZE)
        assert_pixels(render(project.material(_Case=number), Scene(size=SIZE)), expected, case=f"seed {seed}")
